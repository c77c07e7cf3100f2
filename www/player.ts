// The clock: playing, and the brief easing of each step.

import type { Widget } from "../build/leeway.js";

const EASE_MS = 180;
/** A frame that comes later than this was held up, and playing does not race to catch up. */
const LONGEST_FRAME_S = 0.25;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Player {
  playing = false;
  #lastTick: number | undefined;
  #easedFrom = -Infinity;

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.#lastTick = undefined;
  }

  tick(widget: Widget, now: number): void {
    if (!this.playing) return;
    // The first tick is worth most of a classroom step, so that pressing play shows something soon.
    const seconds = this.#lastTick === undefined ? Math.min(0.7 / widget.pace(), 1) : (now - this.#lastTick) / 1000;
    this.playing = widget.advance(this.#lastTick === undefined ? seconds : Math.min(seconds, LONGEST_FRAME_S));
    this.#lastTick = now;
  }

  /** Eases a step in, unless steps come too fast to see it. */
  stepped(widget: Widget, forwards: boolean): void {
    const eases = forwards && !prefersStillness() && (!this.playing || widget.pace() < 1000 / EASE_MS);
    this.#easedFrom = eases ? performance.now() : -Infinity;
  }

  /** From 0 to 1, slowing as it goes. */
  ease(): number {
    return 1 - (1 - Math.min((performance.now() - this.#easedFrom) / EASE_MS, 1)) ** 3;
  }
}
