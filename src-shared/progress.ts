/** How far a stage of long work has come. `done` and `total` are in the stage's own unit. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
  /** Present when an iteration of an alignment model has just ended. */
  iteration?: Iteration;
}

/** One training iteration of one alignment model. */
export interface Iteration {
  model: string;
  direction: 'forward' | 'reverse';
  /** Counted from 1 within the model. */
  number: number;
  perplexity: number;
}
