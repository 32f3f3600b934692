import type { ScoreUnits } from '../../../src-shared/evaluation.ts';
import { UNSPACED } from '../../../src-shared/scripts.ts';

const ANY_UNSPACED = new RegExp(UNSPACED, 'u');

/** A character of such a script, or a wide mark of punctuation. */
const CHARACTER = new RegExp(String.raw`${UNSPACED}|[\u3001-\u303f\uff01-\uff65]`, 'gu');

/** Scores count characters where most references are in a script without spaces, in which a sentence would be one word. */
export function unitsFor(references: readonly string[]): ScoreUnits {
  return 2 * references.filter((text) => ANY_UNSPACED.test(text)).length > references.length ? 'characters' : 'words';
}

/** The text with spaces between its units. A word in Latin letters stays one. */
export function spacedOut(text: string, units: ScoreUnits): string {
  return units === 'words' ? text : text.replace(CHARACTER, ' $& ');
}
