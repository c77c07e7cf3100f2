// Where the page keeps attempts and sends scores: its own storage, its parent frame, or a SCORM platform.

import { Attempts } from "../attempts.ts";
import type { AttemptStore } from "../attempts.ts";
import { attempt } from "./address.ts";

interface Platform {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The most that SCORM 1.2 lets a lesson store. */
const LONGEST_SUSPEND_DATA = 4096;

function findPlatform(from: Window | null): Platform | undefined {
  if (!from) return undefined;
  return (
    attempt(() => (from as { API?: Platform }).API) ??
    findPlatform(from.parent === from ? (from === top && attempt(() => from.opener)) || null : from.parent)
  );
}

function inStorage(memory: AttemptStore): AttemptStore {
  return {
    get: (exercise) => attempt(() => localStorage.getItem(`leeway ${exercise}`)) ?? memory.get(exercise),
    set: (exercise, moves) => [
      memory.set(exercise, moves),
      attempt(() => localStorage.setItem(`leeway ${exercise}`, moves)),
    ],
  };
}

/** A package holds one exercise, whose attempt the platform keeps. */
function reportTo(platform: Platform, element: HTMLElement): void {
  platform.LMSInitialize("");
  let latest = platform.LMSGetValue("cmi.suspend_data");
  Attempts.store = { get: () => latest, set: (_, moves) => (latest = moves) };
  let complete = platform.LMSGetValue("cmi.core.lesson_status") === "completed";
  element.addEventListener("leeway-score", (event) => {
    const { score, total, finished, attempt: moves } = event.detail;
    complete ||= finished;
    const values = {
      "core.score.min": 0,
      "core.score.max": 100,
      "core.score.raw": Math.round((100 * score) / total),
      "core.lesson_status": complete ? "completed" : "incomplete",
      "core.exit": "suspend",
      suspend_data:
        moves.length > LONGEST_SUSPEND_DATA ? moves.slice(0, moves.lastIndexOf(",", LONGEST_SUSPEND_DATA)) : moves,
    };
    for (const [name, value] of Object.entries(values)) platform.LMSSetValue(`cmi.${name}`, String(value));
    platform.LMSCommit("");
  });
  addEventListener("pagehide", () => platform.LMSFinish(""), { once: true });
}

export function keepScores(element: HTMLElement): void {
  const platform = "scorm" in document.documentElement.dataset ? findPlatform(window) : undefined;
  if (platform) reportTo(platform, element);
  else Attempts.store = inStorage(Attempts.store);
  element.addEventListener("leeway-score", (event) => {
    if (parent !== window) parent.postMessage({ type: "leeway-score", ...event.detail }, "*");
  });
}
