// Work that may outlast a few frames. It goes on between them, with a progress bar, until it is done or cancelled.

import type { Opened, Widget, Yielding } from "../build/leeway.js";
import type { Controller } from "./controller.ts";

/** Browsers fit about two of these between frames. */
export const SPELL_MS = 20;

/** Does a slice of some work, and returns its progress, which is 1 once it is done. */
type Slice = (widget: Widget) => number;

/**
 * What a task does to the board. One that `replaces` it cancels the others that change it, one that `changes` it waits
 * for them, and one that only `reads` it goes on beside them.
 */
type Effect = "replaces" | "changes" | "reads";

export interface Task {
  readonly effect: Effect;
  progress: number;
}

/** The tasks under way, oldest first. One that is no longer among them has been cancelled. */
export class Tasks extends Set<Task> {
  get progress(): number | undefined {
    return this.size ? Math.max(...[...this].map(({ progress }) => progress)) : undefined;
  }

  /** The one whose turn it is to change the board. */
  get changing(): Task | undefined {
    return [...this].find(({ effect }) => effect !== "reads");
  }

  begin(effect: Effect): Task {
    const task = { effect, progress: 0 };
    if (effect === "replaces") this.cancelChanges();
    this.add(task);
    return task;
  }

  cancelChanges(): void {
    for (const task of this) if (task.effect !== "reads") this.delete(task);
  }
}

/** Lets the browser draw and take input. */
export function rest(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/** Runs `command` once `prepare` is done, and says whether it went through. Quick work is over before this returns. */
export async function patiently(
  controller: Controller,
  effect: Effect,
  prepare: Slice,
  command: (widget: Widget) => unknown,
): Promise<boolean> {
  const { tasks } = controller;
  if (effect === "replaces") controller.giveUpBoard();
  const task = tasks.begin(effect);
  for (;;) {
    const deadline = performance.now() + SPELL_MS;
    if (effect === "reads" || tasks.changing === task) {
      do task.progress = prepare(controller.widget);
      while (task.progress < 1 && performance.now() < deadline);
    }
    if (task.progress >= 1) break;
    controller.redraw();
    await rest();
    if (!tasks.has(task)) return false;
  }
  tasks.delete(task);
  return controller.act(command);
}

/** Takes over a job of the core's. `use` calls `finish` for its result or its error. */
export async function perform<T>(
  controller: Controller,
  effect: Effect,
  job: Yielding<T>,
  use: (finish: () => T) => unknown,
): Promise<boolean> {
  let finished = false;
  const prepare: Slice = (widget) => {
    const progress = job.work();
    return progress < 1 || effect === "reads" ? progress : packing(controller)(widget);
  };
  const done = await patiently(controller, effect, prepare, () => use(() => ((finished = true), job.finish())));
  if (!finished) job.free();
  return done;
}

/** Packs the board on screen, as a link needs, and as undo does before another board takes its place. */
export function packing(controller: Controller): Slice {
  return (widget) => (controller.boardless ? 1 : widget.prepareLink());
}

/** Performs a job whose board is to take the place of the one on screen. */
export function bring(
  controller: Controller,
  job: Yielding<Opened>,
  use: (finish: () => Opened) => unknown,
): Promise<boolean> {
  return perform(controller, "replaces", job, use);
}

/** Redoes (`forwards`) or undoes one change, unless a newer one is made while it is prepared. */
export function travel(controller: Controller, forwards: boolean): Promise<boolean> {
  let changes: number | undefined;
  controller.remarks = [];
  const prepare: Slice = (widget) =>
    (changes ??= widget.changesMade()) === widget.changesMade() ? widget.prepareTravel(forwards) : 1;
  return patiently(
    controller,
    "changes",
    prepare,
    (widget) => widget.changesMade() === changes && widget.travel(forwards),
  );
}
