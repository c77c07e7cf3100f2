// The element's public types. They import nothing, so that they stand alone in the package.

export interface GridState {
  /** From 0 to `steps`. */
  step: number;
  steps: number;
  phase: "label" | "trace" | "done" | "no-route";
  /** In moves, or null until `b` is labelled. */
  length: number | null;
  error: string | null;
}

export interface LeewayGrid extends HTMLElement {
  /** Resolves once the board, or an error, is on screen. */
  readonly ready: Promise<void>;
  readonly state: GridState;
  /** What follows the `#` of a link to what is on screen. */
  readonly link: string;
  play(): void;
  pause(): void;
  seek(step: number | "end"): void;
}

export interface GridScore {
  practice: "queue" | "wave" | "trace";
  /** The questions, out of `total`, whose first try was right. */
  score: number;
  total: number;
  finished: boolean;
  /** Every move so far. Set as the `attempt` attribute, it resumes the exercise. */
  attempt: string;
  /** The exercise's link, which differs for "Another like this". */
  exercise: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "leeway-grid": LeewayGrid;
  }

  /** They bubble, so any ancestor can listen. */
  interface GlobalEventHandlersEventMap {
    "leeway-step": CustomEvent<GridState>;
    "leeway-change": CustomEvent<GridState>;
    "leeway-score": CustomEvent<GridScore>;
    "leeway-error": CustomEvent<{ code: string; message: string }>;
  }
}
