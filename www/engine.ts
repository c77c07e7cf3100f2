// Loads the Rust core. One instance serves a whole page, since browsers allow only so many.

import packed from "leeway:wasm";
import load, { Opened } from "../build/leeway.js";
import type { Cell, InitOutput, Message, Yielding } from "../build/leeway.js";

let loading: Promise<InitOutput> | undefined;

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unpack(): Promise<ArrayBuffer> {
  return new Response(
    new Response(fromBase64(packed)).body!.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}

export function start(): Promise<InitOutput> {
  return (loading ??= load({ module_or_path: unpack() }));
}

/** Whether something thrown is one of the core's messages, rather than a fault. */
export function isMessage(thrown: unknown): thrown is Message {
  return Array.isArray((thrown as Message | undefined)?.args);
}

/** The core's word for "the last step". */
export const END = 0xffffffff;

export function stepNumber(step: unknown): number {
  if (step === "end") return END;
  const number = typeof step === "string" && step ? Number(step) : step;
  if (typeof number === "number" && number >= 0 && Math.floor(number) === number) return Math.min(number, END);
  throw { code: "bad-setting", args: ["step", String(step), { code: "expected-step", args: [] }] };
}

const NO_CELL = new Uint32Array();

export function cellNumbers(cell: Readonly<Cell> | undefined): Uint32Array {
  if (cell === undefined) return NO_CELL;
  if (Array.isArray(cell) && (cell.length === 2 || cell.length === 3) && cell.every(Number.isInteger)) {
    if (cell.every((part = 0) => part >= 0 && part < 2 ** 31)) return Uint32Array.from(cell);
    throw { code: "endpoint-off-board", args: [cell] };
  }
  throw { code: "bad-cell", args: [String(cell)] };
}

/** The user's answers to the guesses of an earlier reading. Cells count from 0. */
export interface Choices {
  /** The wall's symbol, as typed. */
  wall?: string;
  /** Whether the text's coordinates count from 0 or 1. */
  base?: 0 | 1;
  source?: Cell;
  target?: Cell;
  /** Which scenario of a `.scen` file, from 1. */
  scenario?: number;
}

export function readTexts(texts: string[], { wall, base, source, target, scenario }: Choices = {}): Yielding<Opened> {
  Opened.checkLength(texts.reduce((length, text) => length + text.length, 0));
  // The bindings would copy a string one character at a time.
  const files = texts.map((text) => new TextEncoder().encode(text));
  return Opened.read(files, wall?.toString(), base, cellNumbers(source), cellNumbers(target), scenario);
}
