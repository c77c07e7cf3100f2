// Remembers attempts at exercises, so that leaving one and coming back does not wipe out its mistakes.

import type { Controller } from "./controller.ts";

export interface AttemptStore {
  get(exercise: string): string | null | undefined;
  set(exercise: string, attempt: string): unknown;
}

/** What does not change the questions or their answers. */
const BESIDE_THE_POINT =
  "attempt step view range unit speed panels lang theme autoplay readonly algorithm compare overlay labels bend via base layers answer first-label";

export class Attempts {
  /** An element may not use its host's storage, so this lasts until the page reloads. The page brings a better one. */
  static store: AttemptStore = new Map<string, string>();

  #exercise = "";
  #revision = -1;
  #attempt = "";

  /** Stores the attempt and reports its score. If a longer one was stored, it resumes that and returns true. */
  sync(controller: Controller): boolean {
    const { widget, view } = controller;
    const attempt = controller.get("attempt");
    if (!view.exercise || (view.revision === this.#revision && attempt === this.#attempt)) return false;
    if (view.revision !== this.#revision) this.#exercise = widget.link(BESIDE_THE_POINT);
    const stored = Attempts.store.get(this.#exercise) ?? "";
    if (!`${attempt},`.startsWith(`${stored},`) && /^[\d,]+$/.test(stored) && controller.set("attempt", stored))
      return true;
    [this.#revision, this.#attempt] = [view.revision, attempt];
    if (!attempt) return false;
    Attempts.store.set(this.#exercise, attempt);
    const { score, total, done } = view.exercise;
    controller.emit("score", {
      practice: controller.get("practice"),
      score,
      total,
      finished: done === total,
      attempt,
      exercise: this.#exercise,
    });
    return false;
  }
}
