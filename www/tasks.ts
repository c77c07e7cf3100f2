// Work that may outlast a few frames. It goes on between them, with a progress bar, until it is done or cancelled.

import type { Opened, Widget, Yielding } from "../build/leeway.js";
import type { Controller } from "./controller.ts";

/** Browsers fit about two of these between frames. */
export const SPELL_MS = 20;

/** Does a slice of some work, and returns its progress, which is 1 once it is done. */
type Slice = (widget: Widget) => number;

/** Lets the browser draw and take input. */
export function rest(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/**
 * Runs `command` once `prepare` is done, in place of any task under way, and says whether it went through.
 * Quick work is over before this returns.
 */
export async function patiently(
  controller: Controller,
  prepare: Slice,
  command: (widget: Widget) => unknown,
): Promise<boolean> {
  controller.abandonTask();
  const task = { progress: 0, cancelled: false };
  for (;;) {
    const deadline = performance.now() + SPELL_MS;
    do task.progress = prepare(controller.widget);
    while (task.progress < 1 && performance.now() < deadline);
    if (task.progress >= 1) break;
    controller.task = task;
    controller.redraw();
    await rest();
    if (task.cancelled) return false;
  }
  // A hidden tab gets no animation frames, and `ready` must not wait for one.
  if (controller.task && document.hidden) queueMicrotask(() => controller.frame());
  controller.task = undefined;
  return controller.act(command);
}

/** Takes over a job of the core's. `use` calls `finish` for its result or its error. */
export async function perform<T>(
  controller: Controller,
  job: Yielding<T>,
  use: (finish: () => T) => unknown,
  then: Slice = () => 1,
): Promise<boolean> {
  let finished = false;
  const prepare: Slice = (widget) => {
    const progress = job.work();
    return progress < 1 ? progress : then(widget);
  };
  const done = await patiently(controller, prepare, () => use(() => ((finished = true), job.finish())));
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
  return perform(controller, job, use, packing(controller));
}

/** Redoes (`forwards`) or undoes one change, unless another is made while it is prepared. */
export function travel(controller: Controller, forwards: boolean): Promise<boolean> {
  const { revision } = controller.widget.view();
  return patiently(
    controller,
    (widget) => widget.prepareTravel(forwards),
    (widget) => widget.view().revision === revision && widget.travel(forwards),
  );
}
