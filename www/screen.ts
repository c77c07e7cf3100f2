// The canvas: its size, its pixel ratio, and whether anyone can see it.

import type { Controller } from "./controller.ts";
import { listenToPointer } from "./input/pointer.ts";
import { newContext } from "./theme.ts";

export class Screen {
  readonly #context = newContext({ alpha: false });
  readonly canvas = this.#context.canvas;
  readonly #controller: Controller;
  readonly #signal: AbortSignal;
  #size: [number, number] | undefined;
  #ratio = 0;
  #step = 0;

  constructor(controller: Controller, signal: AbortSignal) {
    this.#controller = controller;
    this.#signal = signal;
    const { host } = controller;
    controller.width = host.clientWidth;
    Object.assign(this.canvas, { tabIndex: 0, role: "application" });
    listenToPointer(controller, this.canvas);

    const sizes = new ResizeObserver(() => {
      this.#size = undefined;
      // Laying out afresh here would resize what is being observed, so that waits for the next frame.
      if (controller.width !== (controller.width = host.clientWidth)) controller.restyle();
      this.paint();
    });
    const sight = new IntersectionObserver((entries) => {
      controller.visible = entries.at(-1)!.isIntersecting;
      controller.redraw();
    });
    sizes.observe(host);
    sizes.observe(this.canvas);
    sight.observe(host);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => controller.redraw(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      sight.disconnect();
      this.canvas.width = 0;
    });
  }

  paint(): void {
    const { canvas } = this;
    const controller = this.#controller;
    const [width, height] = (this.#size ??= [canvas.clientWidth, canvas.clientHeight]);
    const { rows, cols, editable, hasNets } = controller.view;
    canvas.ariaLabel =
      controller.t("board-label", rows, cols) + (editable && !hasNets ? controller.t("board-endpoints") : "");
    if (!width || !height) return;
    if (this.#ratio !== (this.#ratio = devicePixelRatio)) {
      const change = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      change.addEventListener("change", () => controller.redraw(), { once: true, signal: this.#signal });
    }
    // A slide deck may scale the element up, which needs more pixels too.
    const ratio = this.#ratio * Math.max(1, Math.round((canvas.getBoundingClientRect().width / width) * 4) / 4);
    const pixels = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
    controller.widget.viewport(width, height, ratio);
    controller.widget.paint(this.#context, controller.player.ease());
    if (this.#step !== (this.#step = controller.view.step)) this.#revealCurrent();
  }

  /** Scrolls each panel to its current line or node. `scrollIntoView` would scroll the host too. */
  #revealCurrent(): void {
    for (const current of this.#controller.host.shadowRoot!.querySelectorAll(".scrolls [aria-current=true]")) {
      const panel = current.closest(".scrolls")!;
      const [inner, outer] = [current, panel].map((element) => element.getBoundingClientRect());
      const beyond = (near: "top" | "left", far: "bottom" | "right", margin: number): number =>
        Math.min(inner[near] - outer[near], Math.max(0, inner[far] + margin - outer[far]));
      panel.scrollBy(beyond("left", "right", inner.height * 2), beyond("top", "bottom", inner.height * 2));
    }
  }
}
