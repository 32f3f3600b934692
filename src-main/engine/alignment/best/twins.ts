import { sharedArray } from '../../arrays.ts';
import { type Sentences, sentenceCount } from '../../corpus/sentences.ts';
import { mix } from '../../random.ts';
import type { Grid } from './grid.ts';

/** A word counts as linked when the mean of a link's two posteriors is above this. */
const LINKED = 0.55;
/** What an adopted link is given in the direction that could not have produced it: under half, so never its best. */
const OTHER_WAY = 0.45;

/**
 * For each word, a hash of the set of pairs that it occurs in. Words of either language with the same company are
 * twins: the text never shows one without the other, which is the surest clue that a small memory offers.
 */
export function companyOf(sentences: Sentences, size: number): Int32Array {
  const company = sharedArray(Int32Array, size);
  const lastPair = new Int32Array(size).fill(-1);
  for (let pair = 0; pair < sentenceCount(sentences); pair++) {
    const mark = mix(pair + 1);
    for (let token = sentences.starts[pair]; token < sentences.starts[pair + 1] - 1; token++) {
      const word = sentences.words[token];
      if (lastPair[word] !== pair) company[word] += mark;
      lastPair[word] = pair;
    }
  }
  // Words that a model has never met have company 0. Those known only from terms must not be their twins.
  for (let word = 1; word < size; word++) if (lastPair[word] < 0) company[word] = -1;
  return company;
}

/**
 * Counts cannot tell twins apart, so they translate as one unit, such as "gave … up". Each word that `grid`
 * generates and that has no link takes that of its nearest twin, if it leads to a twin in the other language.
 * Words seen once are twins by chance, so they do this only if there is a single word to lead to.
 */
export function linkTwins(grid: Grid, other: Grid): void {
  const { given, generated, company, posterior } = grid;
  let partners: Int32Array | undefined;
  for (let j = 0; j < generated; j++) {
    let across = 0;
    for (let i = 0; i < given; i++) if (other.company[i] === company[j]) across++;
    if (across === 0 || (across > 1 && grid.occurrences[j] < 2)) continue;
    partners ??= partnersOf(grid, other);
    if (partners[j] >= 0) continue;
    let nearest = -1;
    for (let twin = 0; twin < generated; twin++) {
      if (company[twin] !== company[j] || partners[twin] < 0 || other.company[partners[twin]] !== company[j]) continue;
      if (nearest < 0 || Math.abs(twin - j) <= Math.abs(nearest - j)) nearest = twin;
    }
    if (nearest < 0) continue;
    const i = partners[nearest];
    posterior.fill(0, j * given, (j + 1) * given);
    posterior[j * given + i] = 1;
    other.posterior[i * generated + j] = Math.max(other.posterior[i * generated + j], OTHER_WAY);
  }
}

/** For each generated word, the given word that it is linked to, or -1. */
function partnersOf({ given, generated, posterior }: Grid, other: Grid): Int32Array {
  const partners = new Int32Array(generated).fill(-1);
  for (let j = 0; j < generated; j++) {
    for (let i = 0; i < given; i++) {
      if (posterior[j * given + i] + other.posterior[i * generated + j] > 2 * LINKED) partners[j] = i;
    }
  }
  return partners;
}
