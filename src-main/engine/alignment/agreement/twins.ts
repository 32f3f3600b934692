import { sharedArray } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import { sentenceCount } from '../../corpus/sentences.ts';
import type { Grid } from './grid.ts';
import type { Text } from './model.ts';

/** A word counts as linked when the mean of a link's two posteriors is above this. */
const LINKED = 0.55;
/** Twins share out their posteriors, so a link between two of them is believed above this. */
const TWINS_LINKED = 0.3;
/**
 * The posterior that a link from `linkTwins` gets in the other direction. It is under half, so that direction never
 * picks it.
 */
const OTHER_WAY = 0.45;

/**
 * For each word, its company: a hash of how often it occurs in each pair. Words with the same company, in either
 * language, are twins. The text never has one without the other, which in a small memory is the surest sign of a
 * translation. A punctuation mark is a twin only of other marks.
 */
export function companyOf({ sentences, traits }: Text): Int32Array {
  const company = sharedArray(Int32Array, traits.word.length);
  for (let pair = 0; pair < sentenceCount(sentences); pair++) {
    for (let token = sentences.starts[pair]; token < sentences.starts[pair + 1] - 1; token++) {
      const word = sentences.words[token];
      company[word] += mix(2 * (pair + 1) + traits.mark[word]);
    }
  }
  // Words that a model has never met have company 0. Those known only from terms must not be their twins.
  for (let word = 1; word < company.length; word++) company[word] ||= -1;
  return company;
}

/** How many of the words that `grid` generates have this company. */
export function twinsIn(grid: Grid, company: number): number {
  let twins = 0;
  for (let j = 0; j < grid.generated; j++) if (grid.company[j] === company) twins++;
  return twins;
}

/**
 * Lets twins translate as one unit, such as *gave … up*, since counts cannot tell them apart. An unlinked word takes
 * the link of its nearest twin, if that leads to a twin in the other language. Words seen once are twins by chance, so
 * they do this only if the other language has just one such twin.
 */
export function linkTwins(grid: Grid, other: Grid): void {
  const { given, generated, company, posterior } = grid;
  let linked: Int32Array | undefined;
  let partners: Int32Array | undefined;
  for (let j = 0; j < generated; j++) {
    const across = twinsIn(other, company[j]);
    if (across === 0 || (across > 1 && grid.occurrences[j] < 2)) continue;
    linked ??= partnersOf(grid, other, LINKED);
    partners ??= partnersOf(grid, other, TWINS_LINKED);
    if (linked[j] >= 0) continue;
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

/** For each generated word, the given word with which its mean posterior is highest and above `least`, or -1. */
function partnersOf({ given, generated, posterior }: Grid, other: Grid, least: number): Int32Array {
  const partners = new Int32Array(generated).fill(-1);
  for (let j = 0; j < generated; j++) {
    let highest = least;
    for (let i = 0; i < given; i++) {
      const mean = (posterior[j * given + i] + other.posterior[i * generated + j]) / 2;
      if (mean <= highest) continue;
      highest = mean;
      partners[j] = i;
    }
  }
  return partners;
}
