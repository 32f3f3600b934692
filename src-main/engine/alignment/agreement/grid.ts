import { WINDOW } from './jumps.ts';

/**
 * One direction's view of the pair being aligned, reused from pair to pair. The cell of generated word `j` and given
 * word `i` is at `j * given + i`.
 */
export class Grid {
  /** How many words each side has. */
  given = 0;
  generated = 0;
  /** t(generated word | given word). */
  readonly emission = new Float64Array(WINDOW * WINDOW);
  /** t(generated word | NULL). */
  readonly nullEmission = new Float64Array(WINDOW);
  readonly posterior = new Float64Array(WINDOW * WINDOW);
  /** The jump class of each generated word. */
  readonly classes = new Int32Array(WINDOW);
  readonly occurrences = new Float64Array(WINDOW);
  readonly company = new Int32Array(WINDOW);
  /** 1 for a punctuation mark. */
  readonly marks = new Uint8Array(WINDOW);
}
