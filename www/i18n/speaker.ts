// Turns the core's messages, and the page's own, into words.

import type { Arg, Cell, Message } from "../../build/leeway.js";
import type { Dictionary } from "./types.ts";

/** In the order of a `Wording`. */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language that serves the first tag that any does. */
export function closestLanguage(tags: readonly (string | null | undefined)[]): Language {
  const tag = tags.find((candidate) => /^(en|zh)\b/i.test(candidate ?? "")) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /^zh.(hant|tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export class Speaker {
  readonly language: Language;
  readonly #dictionary: Dictionary;
  readonly #base: number;
  readonly #layered: boolean;

  /** Cells are counted from `base`, and with `layered` they name their layer. */
  constructor(dictionary: Dictionary, language: Language, base: number, layered = false) {
    this.#dictionary = dictionary;
    this.language = language;
    this.#base = base;
    this.#layered = layered;
  }

  number(value: number): string {
    return value < 10_000 ? String(value) : value.toLocaleString("en");
  }

  /** Without brackets or spaces, where room is short. */
  place([row, col, layer = 0]: Cell): string {
    return `${row + this.#base},${col + this.#base}${this.#layered || layer ? `,L${layer + 1}` : ""}`;
  }

  #word(arg: Arg): string {
    if (typeof arg === "number") return this.number(arg);
    if (typeof arg === "string") return arg;
    return Array.isArray(arg) ? `(${this.place(arg).replaceAll(",", ",\u00a0")})` : this.say(arg);
  }

  /** Plain and bold stretches in turn. Arguments go in last, so that users' text is never read as markup. */
  stretches({ code, args }: Message): string[] {
    const wording = this.#dictionary[code]?.[LANGUAGES.indexOf(this.language)] ?? code;
    return wording.split("**").map((stretch) =>
      stretch.replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, index: string, one?: string, many?: string) => {
        const arg = args[Number(index)] ?? "";
        return (arg === 1 ? one : many) ?? this.#word(arg);
      }),
    );
  }

  say(message: Message): string {
    return this.stretches(message).join("").replaceAll("\u00a0", " ");
  }
}
