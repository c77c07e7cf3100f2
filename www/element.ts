// `<leeway-grid>`: attributes in, events out.

import { render } from "lit-html";
import { Attributes } from "./attributes.ts";
import { Controller, hostLanguages } from "./controller.ts";
import { start, stepNumber } from "./engine.ts";
import type { GridState, LeewayGrid } from "./grid.ts";
import { dictionary } from "./i18n/index.ts";
import { closestLanguage, Speaker } from "./i18n/speaker.ts";
import { listenForGrids } from "./input/transfer.ts";
import { layout } from "./panels/layout.ts";
import { Screen } from "./screen.ts";
import controls from "./styles/controls.css";
import dialogs from "./styles/dialogs.css";
import panels from "./styles/panels.css";
import structure from "./styles/structure.css";

/** Moving an element removes it for a moment, which must not cost it its state. */
const REMOVAL_GRACE_MS = 50;

/** Lets the page take charge of its element's board. */
export const pageHooks = new WeakMap<HTMLElement, (controller: Controller) => void>();

interface Life {
  controller: Controller;
  attributes: Attributes;
  screen: Screen;
  ending: AbortController;
}

export function defineElement(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(structure + controls + panels + dialogs);

  class Grid extends HTMLElement implements LeewayGrid {
    readonly #root = this.attachShadow({ mode: "open" });
    #life: Life | undefined;
    /** What was on screen when the element was removed, and the host's markup at the time. */
    #remains: { link: string; markup: string } | undefined;
    #failure: string | null = null;
    #early: (() => void)[] = [];
    #becomeReady: (() => void) | undefined;
    #ready = this.#nextReady();

    #nextReady(): Promise<void> {
      return this.#becomeReady ? this.#ready : new Promise((resolve) => (this.#becomeReady = resolve));
    }

    #markReady(): void {
      this.#becomeReady?.();
      this.#becomeReady = undefined;
    }

    get ready(): Promise<void> {
      this.#life?.attributes.flush();
      return this.#ready;
    }

    /** The controller, caught up with the attributes and with its own work. */
    get #current(): Controller | undefined {
      this.#life?.attributes.flush();
      this.#life?.controller.settle();
      return this.#life?.controller;
    }

    get state(): GridState {
      return this.#current?.state ?? { step: 0, steps: 0, phase: "label", length: null, error: this.#failure };
    }

    get link(): string {
      return this.#current?.widget.link("") ?? "";
    }

    /** A command that comes before the board does waits for it. */
    #command(command: (controller: Controller) => void): void {
      const controller = this.#current;
      if (!controller || controller.awaitsBoard || this.#life?.attributes.loading)
        return void this.#early.push(() => this.#command(command));
      controller.act(() => command(controller));
      controller.settle();
    }

    play(): void {
      this.#command((controller) => controller.play());
    }

    pause(): void {
      this.#command((controller) => controller.pause());
    }

    seek(step: number | "end"): void {
      this.#command((controller) => controller.seek(stepNumber(step)));
    }

    async connectedCallback(): Promise<void> {
      this.#root.adoptedStyleSheets = [sheet];
      if (this.#life) return this.#life.controller.restyle();
      this.#ready = this.#nextReady();
      try {
        await start();
      } catch {
        return this.#refuse();
      }
      // The parser may not have reached the element's own text yet.
      if (document.readyState === "loading" && !this.nextSibling && !pageHooks.has(this)) {
        await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed, { once: true }));
      }
      if (this.isConnected && !this.#life) this.#begin();
    }

    #refuse(): void {
      const message = new Speaker(dictionary, closestLanguage(hostLanguages(this)), 1).say({
        code: "no-wasm",
        args: [],
      });
      this.#failure = message;
      this.#root.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
      this.dispatchEvent(
        new CustomEvent("leeway-error", { detail: { code: "no-wasm", message }, bubbles: true, composed: true }),
      );
      this.#markReady();
    }

    #markup(): string {
      return (
        [...this.attributes]
          .filter(({ name }) => name !== "style" && name !== "class")
          .map(({ name, value }) => name + value) + this.textContent!
      );
    }

    #begin(): void {
      const ending = new AbortController();
      const controller: Controller = new Controller(this, () => {
        render(layout(controller, screen.canvas), this.#root);
        screen.paint();
        if (attributes.loading || controller.awaitsBoard) return;
        if (!controller.boardless) this.#remains = undefined;
        for (const command of this.#early.splice(0)) command();
        if (controller.view.progress === undefined) this.#markReady();
      });
      const screen = new Screen(controller, ending.signal);
      const attributes = new Attributes(controller, ending.signal, () => (this.#ready = this.#nextReady()));
      this.#life = { controller, attributes, screen, ending };
      listenForGrids(controller, ending.signal);
      controller.chooseSafeTool();

      const [hook, remains] = [pageHooks.get(this), this.#remains];
      if (hook) hook(controller);
      else if (remains?.markup === this.#markup()) attributes.restore(remains.link);
      else attributes.load();
      controller.frame();
    }

    disconnectedCallback(): void {
      setTimeout(() => {
        if (this.isConnected || !this.#life) return;
        const { controller, attributes, ending } = this.#life;
        attributes.flush();
        if (!controller.boardless && !attributes.loading)
          this.#remains = { link: controller.widget.link(""), markup: this.#markup() };
        this.#life = undefined;
        ending.abort();
        controller.dispose();
        render(undefined, this.#root);
      }, REMOVAL_GRACE_MS);
    }
  }
  customElements.define("leeway-grid", Grid);
}
