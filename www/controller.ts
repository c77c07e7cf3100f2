// One element's state and verbs. An event calls a verb, the core applies it, and one scheduled frame shows the result.

import { Widget } from "../build/leeway.js";
import type { Arg, Message, Opened, Phase, View } from "../build/leeway.js";
import { Attempts } from "./attempts.ts";
import { END, isMessage } from "./engine.ts";
import { dictionary } from "./i18n/index.ts";
import type { Key } from "./i18n/index.ts";
import { closestLanguage, Speaker } from "./i18n/speaker.ts";
import { Player, prefersStillness } from "./player.ts";
import { Tasks } from "./tasks.ts";
import { dress, scratch } from "./theme.ts";
import type { TemplateResult } from "lit-html";

export const ROUTERS = ["lee", "bidirectional", "dijkstra", "astar", "hadlock", "soukup", "dfs"] as const;
export type Router = (typeof ROUTERS)[number];
export type Tool = "wall" | "erase" | "pan" | "cost" | "net";

/** How a board arrives, as `Widget.open` numbers the ways. */
export const Arrival = { fromHost: 0, byLink: 1, byHand: 2 } as const;

export interface State {
  step: number;
  steps: number;
  phase: Phase;
  length: number | null;
  error: string | null;
}

export interface Dialog {
  title: Key;
  body(): TemplateResult;
  /** A menu hangs from its button and leaves the board in sight. */
  anchor?: HTMLElement;
  wide?: boolean;
  onClose?(): void;
}

/** Work that ends this soon is simply waited for. Longer work goes on in shorter spells, with a progress bar. */
const PATIENCE_MS = 60;
const SPELL_MS = 35;

export function hostLanguages(host: HTMLElement): (string | null | undefined)[] {
  return [
    host.closest("[lang]")?.getAttribute("lang"),
    host.ownerDocument.documentElement.lang,
    ...navigator.languages,
  ];
}

export class Controller {
  readonly widget = new Widget(scratch());
  readonly player = new Player();
  readonly host: HTMLElement;
  view: View = this.widget.view();
  voice = new Speaker(dictionary, "en", 1);
  /** The palette, as CSS declarations. */
  colours = "";
  dark = false;
  /** The element's width, and whether it is near enough to the screen to be worth animating. */
  width = 0;
  visible = true;
  /** Set by the page, which has a header unless it is in a frame. */
  page: { header: boolean; languages: string[] } | undefined;
  tool: Tool = "wall";
  brush = 5;
  dialog: Dialog | undefined;
  readonly tasks = new Tasks();
  /** Starts again on a board whose opening was cancelled. */
  reopen: (() => void) | undefined;
  error: Message | undefined;
  /** Opens the link that the error is about, without its bad setting. */
  mend: (() => void) | undefined;
  /** Whether the board that was asked for could not be opened, so that there is none to show. */
  boardless = false;
  /** Guesses that were made in reading the host's own text, or what a resize cut off. */
  remarks: Message[] = [];
  /** Whether the keyboard, rather than a pointer, chose the pointed cell. */
  keyboardPointing = false;
  /** Whether the panel for checking a program is open, even with nothing typed in it. */
  checking = false;
  /** Called just before the user puts another board in place of this one. */
  onReplace: (() => void) | undefined;
  /** Whether the focus is where a click left it, so that Space is not meant for the button that has it. */
  focusFollowsClick = false;
  /** Called after each frame. */
  onFrame: (() => void) | undefined;

  readonly #show: () => void;
  readonly #attempts = new Attempts();
  #frame = 0;
  #stale = true;
  #dressedFor = "";
  #wasChecking = false;
  #opener: HTMLElement | undefined;
  #reported = { step: -1, revision: -1 };

  constructor(host: HTMLElement, show: () => void) {
    this.host = host;
    this.#show = show;
  }

  t(code: Key, ...args: Arg[]): string {
    return this.voice.say({ code, args });
  }

  get(name: string): string {
    return this.widget.get(name);
  }

  get state(): State {
    const { step, steps, phase, length } = this.view;
    const error = this.error ? this.voice.say(this.error) : null;
    return this.boardless
      ? { step: 0, steps: 0, phase: "label", length: null, error }
      : { step, steps, phase, length: length ?? null, error };
  }

  /** Runs a command, shows its error if it has one, and says whether it went through. */
  act(command: (widget: Widget) => unknown): boolean {
    this.redraw();
    try {
      command(this.widget);
      return true;
    } catch (thrown) {
      this.fail(thrown);
      return false;
    }
  }

  fail(thrown: unknown): void {
    if (!isMessage(thrown)) throw thrown;
    [this.error, this.mend] = [thrown, undefined];
    this.redraw();
    this.#adapt();
    this.emit("error", { code: thrown.code, message: this.voice.say(thrown) });
  }

  dismiss(): void {
    [this.error, this.mend, this.remarks] = [undefined, undefined, []];
    this.redraw();
  }

  emit(name: string, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(`leeway-${name}`, { detail, bubbles: true, composed: true }));
  }

  set(name: string, value: string | number | boolean | null): boolean {
    return this.act((widget) => widget.set(name, value === null ? null : String(value)));
  }

  /** Takes over `opened`. */
  open(opened: Opened, arrival: number): void {
    this.tasks.cancelChanges();
    this.dismiss();
    this.pause();
    this.checking = false;
    if (arrival === Arrival.byHand) this.onReplace?.();
    const hadNets = this.widget.view().hasNets;
    if (!this.act((widget) => widget.open(opened, this.boardless && arrival ? Arrival.fromHost : arrival))) return;
    this.boardless = false;
    if (this.widget.view().hasNets !== hadNets) this.chooseSafeTool();
  }

  /** Takes over `opened`, and keeps the rules. */
  remake(opened: Opened): void {
    this.onReplace?.();
    this.widget.remake(opened);
  }

  /** A swipe is meant to scroll, and a click to choose a net or to look at a mistake. None should draw a wall unasked. */
  chooseSafeTool(): void {
    const points = this.#wasChecking || matchMedia("(pointer: coarse)").matches || this.widget.view().hasNets;
    this.choose(points ? "pan" : "wall");
  }

  autoplay(): void {
    if (this.get("autoplay") && !prefersStillness() && !this.boardless) this.play();
  }

  play(): void {
    this.settle();
    const { steps, step, last, stopped } = this.view;
    if (stopped) this.widget.restart();
    else if (steps && step >= last) this.widget.seek(0);
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** Whoever turns to the timeline has given up moving a pin. */
  #setPlaying(playing: boolean): void {
    this.widget.letGo();
    this.player.setPlaying(playing);
    this.redraw();
  }

  toggle(): void {
    if (this.player.playing) this.pause();
    else this.play();
  }

  seek(step: number): void {
    this.pause();
    this.widget.seek(step);
  }

  toEnd(): void {
    this.seek(END);
  }

  skip(stops: number): void {
    this.pause();
    this.widget.skip(stops);
    this.player.stepped(this.widget, stops > 0);
  }

  choose(tool: Tool, brush = this.brush): void {
    [this.tool, this.brush] = [tool, brush];
    this.act((widget) => widget.tool(tool, brush));
  }

  /** Marks a program's output, and shows it over the finished labels. */
  check(answer: string): void {
    this.checking = true;
    this.pause();
    this.set("answer", answer.trim() && answer);
    this.settle();
    this.act((widget) => widget.seekSlider(this.view.slider.split));
  }

  /** Moves the focus on, when the control that had it is about to go. */
  refocus(selector: string): void {
    this.frame();
    this.host.shadowRoot!.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog?.onClose?.();
    const root = this.host.shadowRoot!;
    if (!this.dialog) this.#opener = root.activeElement as HTMLElement;
    this.dialog = dialog;
    this.frame();
    const first = root.querySelector<HTMLElement>(".dialog [data-first]") ?? root.querySelector<HTMLElement>(".dialog");
    (first ?? (this.#opener?.isConnected ? this.#opener : root.querySelector("canvas")))?.focus({
      preventScroll: true,
    });
  }

  /** Whether the board that is to be shown is still being made. */
  get awaitsBoard(): boolean {
    return this.boardless && !this.error && !!this.tasks.changing;
  }

  /** Takes the board off the screen until the one that `reopen` starts on is there. */
  expectBoard(reopen: () => void): void {
    this.tasks.cancelChanges();
    [this.boardless, this.reopen] = [true, reopen];
    this.dismiss();
  }

  /** Says why there will be no board, before the task that was to bring one is cancelled. */
  giveUpBoard(): void {
    if (this.awaitsBoard) this.fail({ code: "opening-stopped", args: [] });
  }

  /** Cancels whatever the progress bar stands for. */
  cancelWork(): void {
    this.giveUpBoard();
    this.act((widget) => (this.tasks.size ? this.tasks.clear() : widget.stopWork()));
  }

  redraw(): void {
    this.#stale = true;
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      if (this.visible) this.player.tick(this.widget, now);
      this.frame();
    });
  }

  /** Has the theme and the host's custom properties read again. */
  restyle(): void {
    this.#dressedFor = "";
    this.redraw();
  }

  #adapt(): void {
    const language = closestLanguage([this.get("lang"), ...(this.page?.languages ?? hostLanguages(this.host))]);
    this.voice = new Speaker(dictionary, language, Number(this.get("base")), this.view.layers > 1);
    const theme = this.get("theme");
    this.dark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
    if (this.#dressedFor === (this.#dressedFor = language + this.dark)) return;
    this.colours = dress(
      this.widget,
      this.host,
      this.dark,
      ROUTERS.map((router) => this.t(router)),
    );
  }

  /** Brings the view up to date with the commands so far, and tells the host what changed. */
  settle(): void {
    if (!this.#stale) return;
    if (this.#wasChecking !== (this.#wasChecking = this.checking || this.widget.hasAnswer())) this.chooseSafeTool();
    const deadline = performance.now() + (this.view.progress === undefined ? PATIENCE_MS : SPELL_MS);
    try {
      while (this.widget.work() && performance.now() < deadline);
    } catch (thrown) {
      this.fail(thrown);
    }
    this.#stale = false;
    const { step, revision } = (this.view = this.widget.view());
    this.#adapt();
    if (this.boardless) return;
    if (this.#attempts.sync(this)) return this.settle();
    const before = this.#reported;
    this.#reported = { step, revision };
    if (this.player.playing && step !== before.step) this.player.stepped(this.widget, step > before.step);
    if (revision !== before.revision && before.revision >= 0) this.emit("change", this.state);
    if (step !== before.step) this.emit("step", this.state);
  }

  frame(): void {
    this.#stale = true;
    this.settle();
    this.#show();
    this.onFrame?.();
    const moving = this.visible && (this.player.playing || this.player.ease() < 1);
    if (moving || this.view.progress !== undefined) this.redraw();
  }

  dispose(): void {
    this.tasks.clear();
    this.dialog?.onClose?.();
    cancelAnimationFrame(this.#frame);
    // Anything still under way now finds a frame pending, and asks for no other.
    this.#frame = -1;
    this.widget.dispose();
  }
}
