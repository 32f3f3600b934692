import type { Sentences } from '../../corpus/sentences.ts';
import { sentenceCount } from '../../corpus/sentences.ts';
import type { Text } from './model.ts';

/** In a long pair, a word is taken to co-occur only with the words this near to its place on the diagonal. */
const REACH = 100;
/** A count is kept if it reaches this share of the source stem's best, or this much for each pair of the target stem. */
const LEAST_SHARE = 0.01;
const LEAST_PER_PAIR = 0.001;

/**
 * First guesses at link counts: the pairs in which two stems co-occur, discounted by how often each occurs without
 * the other. This stands in for Model 1's uniform start, whose table would hold every co-occurring pair.
 */
export function associateStems(
  [source, target]: readonly Text[],
  sizes: readonly number[],
  visit: (sourceStem: number, targetStem: number, count: number) => void,
): void {
  const sourceIndex = indexStems(source, sizes[0]);
  const targetPairs = pairFrequencies(target, sizes[1]);
  const { words, starts } = target.sentences;
  const stemOf = target.traits.stem;
  const together = new Float64Array(sizes[1]);
  const lastSeen = new Int32Array(sizes[1]).fill(-1);
  for (let stem = 1; stem < sizes[0]; stem++) {
    const partners: number[] = [];
    for (let at = sourceIndex.starts[stem]; at < sourceIndex.starts[stem + 1]; at++) {
      const pair = sourceIndex.pairs[at];
      const end = starts[pair + 1] - 1;
      const centre = end - starts[pair] > REACH ? diagonal(source, stem, pair, target.sentences) : starts[pair];
      for (let token = Math.max(starts[pair], centre - REACH); token < Math.min(end, centre + REACH); token++) {
        const partner = stemOf[words[token]];
        if (lastSeen[partner] === at) continue;
        lastSeen[partner] = at;
        if (together[partner]++ === 0) partners.push(partner);
      }
    }
    const pairs = sourceIndex.starts[stem + 1] - sourceIndex.starts[stem];
    let most = 0;
    for (const partner of partners) {
      const cosine = together[partner] / Math.sqrt(pairs * targetPairs[partner]);
      together[partner] *= cosine * cosine;
      most = Math.max(most, together[partner]);
    }
    for (const partner of partners) {
      const least = Math.min(LEAST_SHARE * most, LEAST_PER_PAIR * targetPairs[partner]);
      if (together[partner] >= least) visit(stem, partner, together[partner]);
      together[partner] = 0;
    }
  }
}

/** The target token that lies opposite the stem's first occurrence in the pair. */
function diagonal({ sentences, traits }: Text, stem: number, pair: number, target: Sentences): number {
  const start = sentences.starts[pair];
  let token = start;
  while (traits.stem[sentences.words[token]] !== stem) token++;
  const share = (token - start) / (sentences.starts[pair + 1] - start);
  return target.starts[pair] + Math.floor(share * (target.starts[pair + 1] - target.starts[pair]));
}

/** Visits each stem of each pair once. */
function forEachStem({ sentences, traits }: Text, size: number, visit: (stem: number, pair: number) => void): void {
  const lastPair = new Int32Array(size).fill(-1);
  for (let pair = 0; pair < sentenceCount(sentences); pair++) {
    for (let token = sentences.starts[pair]; token < sentences.starts[pair + 1] - 1; token++) {
      const stem = traits.stem[sentences.words[token]];
      if (lastPair[stem] !== pair) visit(stem, pair);
      lastPair[stem] = pair;
    }
  }
}

function pairFrequencies(text: Text, size: number): Int32Array {
  const counts = new Int32Array(size);
  forEachStem(text, size, (stem) => counts[stem]++);
  return counts;
}

/** For each stem, the pairs that it occurs in. */
function indexStems(text: Text, size: number): { starts: Int32Array; pairs: Int32Array } {
  const starts = new Int32Array(size + 1);
  for (const [stem, count] of pairFrequencies(text, size).entries()) starts[stem + 1] = starts[stem] + count;
  const pairs = new Int32Array(starts[size]);
  const next = starts.slice();
  forEachStem(text, size, (stem, pair) => {
    pairs[next[stem]++] = pair;
  });
  return { starts, pairs };
}
