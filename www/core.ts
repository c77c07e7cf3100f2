// The headless API, `leeway-router/core`. It touches no DOM.

import { Opened } from "../build/leeway.js";
import type { Cell, Searched, Summary } from "../build/leeway.js";
import { cellNumbers, END, isMessage, readTexts, start, stepNumber } from "./engine.ts";
import type { Choices } from "./engine.ts";
import { messages } from "./i18n/messages.ts";
import { closestLanguage, Speaker } from "./i18n/speaker.ts";
import type { Language } from "./i18n/speaker.ts";

export type { Cell, Choices, Language };
export type Step = number | "end";
export type Algorithm = "lee" | "bidirectional" | "dijkstra" | "astar" | "hadlock" | "soukup" | "dfs";

/** The settings of `docs/settings.md`, in camelCase. */
export interface Settings {
  algorithm?: Algorithm;
  order?: string;
  firstLabel?: 0 | 1 | 2;
  bend?: number;
  via?: number;
  labels?: "full" | "mod3" | "akers";
  base?: 0 | 1;
  step?: Step;
  lang?: Language;
  [other: string]: unknown;
}

export interface SearchOptions extends Settings {
  source?: Cell;
  target?: Cell;
}

export interface Assumption {
  about: string;
  message: string;
}

/** What bad input throws. `code` is stable. */
export class LeewayError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = "LeewayError";
    this.code = code;
  }
}

let memory: WebAssembly.Memory | undefined;

/** Loads the core. Safe to call twice, or at the same time. */
export async function init(): Promise<void> {
  ({ memory } = await start());
}

/** The size of the core's memory, which grows as needed and is reused after `free()`. */
export function memoryBytes(): number {
  return memory?.buffer.byteLength ?? 0;
}

function speaker(options?: { lang?: string } | null, base = 0): Speaker {
  return new Speaker(messages, closestLanguage([options?.lang]), base);
}

function guarded<T>(action: () => T, options?: { lang?: string } | null): T {
  try {
    if (!memory) throw { code: "not-started", args: [] };
    return action();
  } catch (thrown) {
    throw isMessage(thrown) ? new LeewayError(thrown.code, speaker(options).say(thrown)) : thrown;
  }
}

function expect(holds: boolean, what: string): void {
  if (!holds) throw { code: "bad-argument", args: [what] };
}

interface Handle {
  free(): void;
}

/** Something in the core's memory. */
abstract class Owned {
  #handle: Handle | undefined;

  /** @internal */
  constructor(held: Handle) {
    this.#handle = held;
  }

  /** Gives its memory back at once, rather than whenever it is collected. Calling it again does nothing. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  /** @internal */
  static handle<T>(owner: unknown, kind: typeof Board | typeof Run): T {
    expect(owner instanceof kind, kind === Board ? "Board" : "Run");
    const found = (owner as Owned).#handle;
    if (!found) throw { code: "freed", args: [] };
    return found as T;
  }
}

const { handle } = Owned;

/** From three numbers a cell; the layer is kept only on a board with layers. */
function cells(numbers: Uint32Array, layers: number): Cell[] {
  const list: Cell[] = [];
  for (let at = 0; at < numbers.length; at += 3) {
    list.push(layers > 1 ? [numbers[at], numbers[at + 1], numbers[at + 2]] : [numbers[at], numbers[at + 1]]);
  }
  return list;
}

function withLayers(list: Cell[], layers: number): Cell[] {
  return layers > 1 ? list.map(([row, col, layer = 0]) => [row, col, layer]) : list;
}

/** Anything that is not a cell of the board becomes one that is off it. */
function coordinates(cell: Cell): [number, number, number] {
  const [row, col, layer = 0] = Array.isArray(cell) ? cell : [-1, -1];
  return row >>> 0 === row && col >>> 0 === col && layer >>> 0 === layer ? [row, col, layer] : [END, END, END];
}

export class Board extends Owned {
  readonly rows: number;
  readonly cols: number;
  readonly layers: number;
  readonly source: Cell;
  readonly target: Cell;

  /** @internal */
  constructor(opened: Opened, summary: Summary) {
    super(opened);
    ({ rows: this.rows, cols: this.cols, layers: this.layers } = summary);
    [this.source, this.target] = withLayers([summary.source, summary.target], summary.layers);
  }

  /** Places off the board count as walls. */
  isWall(cell: Cell): boolean {
    return guarded(() => handle<Opened>(this, Board).isWall(...coordinates(cell)));
  }

  /** The board as a file that `read` takes back. */
  text(): string {
    return guarded(() => handle<Opened>(this, Board).text());
  }
}

export class Run extends Owned {
  /** In moves, or null if there is no route. */
  readonly length: number | null;
  readonly steps: number;
  /** Includes `a` and `b`. */
  readonly labelled: number;
  readonly expanded: number;
  readonly #layers: number;
  #route: Cell[] | undefined;

  /** @internal */
  constructor(searched: Searched, layers: number) {
    super(searched);
    const figures = searched.figures();
    this.length = figures[0] < 0 ? null : figures[0];
    [this.steps, this.labelled, this.expanded] = [figures[1], figures[2], figures[3]];
    this.#layers = layers;
  }

  #ask<T>(question: (searched: Searched) => T): T {
    return guarded(() => question(handle(this, Run)));
  }

  /** The cells that the route enters, plus its bends and vias. */
  get cost(): number | null {
    return this.#ask((run) => run.cost() ?? null);
  }

  /** From `a` to `b`, inclusive. */
  get route(): Cell[] | null {
    return this.length === null ? null : (this.#route ??= this.#ask((run) => cells(run.route(), this.#layers)));
  }

  /** As the board shows it, or null. */
  label(cell: Cell, step: Step = "end"): number | null {
    return this.#ask((run) => run.label(...coordinates(cell), stepNumber(step)) ?? null);
  }

  /** Front first, without the cell being expanded. */
  queue(step: Step = "end"): Cell[] {
    return this.#ask((run) => cells(run.queue(stepNumber(step)), this.#layers));
  }

  svg(step: Step = "end"): string {
    return this.#ask((run) => run.svg(stepNumber(step)));
  }

  /** The `# $ =` picture that the classic program prints. */
  text(step: Step = "end"): string {
    return this.#ask((run) => run.text(stepNumber(step)));
  }
}

/** Names and values in turn, spelled as in a link. */
function pairs(settings: Settings | null): string[] {
  const list: string[] = [];
  for (const name in settings) {
    const value = settings[name];
    if (value !== undefined && value !== null) list.push(name.replace(/[A-Z]/, "-$&"), String(value));
  }
  return list;
}

function typed(name: string, value: string): unknown {
  if (["autoplay", "readonly", "overlay", "strict"].includes(name)) return value === "1";
  return name !== "answer" && /^[\d.]+$/.test(value) ? Number(value) : value;
}

function unwrap(opened: Opened, summary: Summary): { board: Board; settings: Settings } {
  const named = summary.settings.map(([name, value]) => [
    name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase()),
    typed(name, value),
  ]);
  return { board: new Board(opened, summary), settings: Object.fromEntries(named) };
}

export function example(id: string): { board: Board; settings: Settings } {
  return guarded(() => {
    const opened = Opened.example(String(id));
    return unwrap(opened, opened.summary());
  });
}

/** Reads a grid, a saved board, a link or a whole URL. Files that belong together go in one list. */
export function read(
  text: string | string[],
  choices: Choices & { lang?: Language } = {},
): { board: Board; settings: Settings; assumptions: Assumption[] } {
  return guarded(() => {
    const texts = [text].flat();
    expect(
      texts.every((item) => typeof item === "string"),
      "string | string[]",
    );
    const opened = readTexts(texts, choices ?? {}).finish();
    const summary = opened.summary();
    const result = unwrap(opened, summary);
    const voice = speaker(choices, result.settings.base ?? 1);
    return {
      ...result,
      assumptions: summary.assumptions.map(({ about, message }) => ({ about, message: voice.say(message) })),
    };
  }, choices);
}

/** What follows the `#` of a link. */
export function link(board: Board, settings: Settings = {}): string {
  return guarded(() => handle<Opened>(board, Board).link(pairs(settings)), settings);
}

export function search(board: Board, options: SearchOptions = {}): Run {
  return guarded(() => {
    const [source, target] = [cellNumbers(options?.source ?? undefined), cellNumbers(options?.target ?? undefined)];
    return new Run(handle<Opened>(board, Board).search(pairs(options), source, target), board.layers);
  }, options);
}

/** Marks what a student's program printed. Coordinates count as the screen does. */
export function check(
  run: Run,
  answer: string,
  options: { lang?: Language } = {},
): { correct: boolean; message: string } {
  return guarded(() => {
    const [searched, text] = [handle<Searched>(run, Run), String(answer)];
    Opened.checkLength(text.length);
    const { correct, said } = searched.check(text);
    return { correct, message: speaker(options, searched.figures()[4]).say(said[0]) };
  }, options);
}

export interface Wiring {
  /** In the board's order. A two-pin net's cells run from its first pin to its second. */
  nets: { pins: Cell[]; cells: Cell[]; complete: boolean }[];
  /** Every cell, pins included, plus bends and vias. */
  cost: number;
  /** As a `.router` file. */
  text(): string;
  /** A wiring is plain data, so there is nothing to give back. */
  free(): void;
}

export function wire(board: Board, options: Settings & { strategy?: "negotiate" | "in-order" } = {}): Wiring {
  return guarded(() => {
    const { nets, cost, text } = handle<Opened>(board, Board).wire(pairs(options));
    for (const net of nets) [net.pins, net.cells] = [net.pins, net.cells].map((list) => withLayers(list, board.layers));
    return { nets, cost, text: () => text, free() {} };
  }, options);
}
