// Keeps an element's board and settings in step with its attributes and its own text.

import { Opened, settingNames } from "../build/leeway.js";
import type { Yielding } from "../build/leeway.js";
import { Arrival } from "./controller.ts";
import type { Controller } from "./controller.ts";
import { isMessage, readTexts } from "./engine.ts";
import { readFiles } from "./files.ts";
import { bring } from "./tasks.ts";

const SOURCES = ["g", "src", "example"];

export class Attributes {
  /** The fetch of `src`, while it is under way. */
  loading: AbortController | undefined;
  readonly #controller: Controller;
  readonly #names = settingNames().split(" ");
  readonly #observer = new MutationObserver((records) => this.#apply(records));
  readonly #onLoad: () => void;
  /** The settings that have changed since a board began to be restored. */
  readonly #changed = new Set<string>();

  /** The list of settings lives in the core, which loads too late for `observedAttributes`. */
  constructor(controller: Controller, signal: AbortSignal, onLoad: () => void) {
    this.#controller = controller;
    this.#onLoad = onLoad;
    this.#observer.observe(controller.host, { attributes: true, childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      this.loading?.abort();
    });
  }

  /** Applies changes now, so that the element never answers from before them. */
  flush(): void {
    this.#apply(this.#observer.takeRecords());
  }

  #apply(records: MutationRecord[]): void {
    const { host } = this.#controller;
    const changed = records.filter((record) => record.target === host).map((record) => record.attributeName);
    const textChanged =
      records.some((record) => record.type !== "attributes") && !SOURCES.some((name) => host.hasAttribute(name));
    if (changed.includes("style") || changed.includes("class")) this.#controller.restyle();
    if (textChanged || SOURCES.some((name) => changed.includes(name))) return this.load();
    const names = this.#names.filter((name) => changed.includes(name));
    for (const name of names) this.#changed.add(name);
    if (names.length) this.#applySettings(names);
  }

  #applySettings(names: string[]): void {
    const controller = this.#controller;
    const { error, host } = controller;
    if (error?.code === "bad-setting" && names.includes(error.args[0] as string)) controller.dismiss();
    for (const name of names) controller.set(name, host.getAttribute(name));
    if (!names.includes("autoplay")) return;
    controller.pause();
    controller.autoplay();
  }

  /** Opens the board that the element names, and then applies every setting. */
  load(): void {
    const { host } = this.#controller;
    const [packed, url, example] = SOURCES.map((name) => host.getAttribute(name));
    const text = (host.querySelector("pre") ?? host).textContent!;
    this.loading?.abort();
    this.loading = undefined;
    this.#controller.expectBoard(() => this.load());
    this.#onLoad();
    if (packed !== null) this.#open(() => Opened.fromLink(`g=${encodeURIComponent(packed.trim())}`));
    else if (url !== null) void this.#fetch(url);
    else if (example === null && text.trim()) this.#open(() => readTexts([text]));
    else this.#open(() => Opened.fromLink(`example=${encodeURIComponent(example ?? "textbook")}`));
  }

  /** Opens what was on screen when the element was removed. Its link overrides the attributes that were there then. */
  restore(link: string): void {
    this.#controller.expectBoard(() => this.restore(link));
    this.#onLoad();
    this.#open(
      () => Opened.fromLink(link),
      (name) => this.#changed.has(name),
    );
  }

  async #fetch(url: string): Promise<void> {
    const { signal } = (this.loading = new AbortController());
    let open: () => Yielding<Opened>;
    try {
      const response = await fetch(url, { signal });
      Opened.checkLength(Number(response.headers.get("content-length")));
      if (!response.ok) throw response;
      const texts = await readFiles([await response.blob()]);
      open = () => readTexts(texts);
    } catch (thrown) {
      open = () => {
        throw isMessage(thrown) ? thrown : { code: "cannot-load", args: [url] };
      };
    }
    if (signal.aborted) return;
    this.loading = undefined;
    this.#open(open);
    this.#controller.frame();
  }

  #open(
    open: () => Yielding<Opened>,
    applies = (name: string): boolean => this.#controller.host.hasAttribute(name),
  ): void {
    const controller = this.#controller;
    const applyAll = (): void => this.#applySettings(this.#names.filter(applies));
    const show = (finish: () => Opened): void => {
      const opened = finish();
      const guesses = opened.summary().assumptions.map(({ message }) => message);
      controller.open(opened, Arrival.fromHost);
      controller.remarks = guesses;
      applyAll();
    };
    // A hidden tab gets no animation frames, and `ready` must not wait for one.
    const wake = (): unknown => document.hidden && controller.host.isConnected && controller.frame();
    if (!controller.act(() => bring(controller, open(), show).then(wake))) queueMicrotask(wake);
    // An error or a progress bar needs the language and the theme too.
    if (controller.boardless) applyAll();
  }
}
