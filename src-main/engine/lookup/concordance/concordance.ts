import type { Concordance, ConcordanceQuery } from '../../../../src-shared/concordance.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { markedExample } from '../evidence.ts';
import { PhraseLookup } from './phrase-lookup.ts';
import { renderingOf, Spellings, writtenAt } from './renderings.ts';

/** Translations are counted in at most this many hits, taken evenly from all. */
const MOST_COUNTED = 5000;
const MOST_TRANSLATIONS = 12;

/**
 * The hits are in the order of `rankOf`, which is given their ids. Then those with the very words come first, and among
 * equals the newest. Without `links` only the words are marked.
 */
export function concordance(
  base: ExampleBase,
  links: ExampleLinks | undefined,
  query: ConcordanceQuery,
  rankOf?: (id: number) => number,
): Concordance {
  const { side } = query;
  const other = base[side === 'source' ? 'target' : 'source'];
  const lookup = new PhraseLookup(base[side], query.text);
  const { examples, scattered } = findHits(base, lookup);
  if (rankOf && base.lentCount > 0) examples.sort((a, b) => rankOf(base.idOf(a)) - rankOf(base.idOf(b)));
  const linkedIn = (example: number): number[] => {
    const offsets = links ? renderingOf(links.of(example), side, lookup.offsetsIn(example)) : [];
    const isWord = (offset: number): boolean =>
      other.kinds[other.words[other.starts[example] + offset]] !== 'punctuation';
    return offsets.slice(Math.max(offsets.findIndex(isWord), 0), offsets.findLastIndex(isWord) + 1);
  };

  const counted = links && !scattered ? Math.min(examples.length, MOST_COUNTED) : 0;
  const groups = new Map<string, { spellings: Spellings; examples: number[] }>();
  for (let rank = 0; rank < counted; rank++) {
    const example = examples[Math.floor((rank * examples.length) / counted)];
    const offsets = linkedIn(example);
    const key = writtenAt(other, example, offsets).toLowerCase().replaceAll('’', "'");
    if (!key) continue;
    const group = groups.get(key) ?? { spellings: new Spellings(), examples: [] };
    groups.set(key, group);
    group.spellings.add(other, example, offsets);
    group.examples.push(example);
  }

  const shown = query.translation === undefined ? examples : (groups.get(query.translation)?.examples ?? []);
  return {
    total: examples.length,
    scattered,
    counted,
    translations: [...groups]
      .sort(([, a], [, b]) => b.examples.length - a.examples.length)
      .slice(0, MOST_TRANSLATIONS)
      .map(([key, { spellings }]) => ({ key, text: spellings.usual, count: spellings.count })),
    hits: shown.slice(0, query.limit).map((example) => {
      const [own, linked] = [lookup.offsetsIn(example), linkedIn(example)];
      const [source, target] = side === 'source' ? [own, linked] : [linked, own];
      return markedExample(base, example, { source, target });
    }),
  };
}

function findHits(base: ExampleBase, lookup: PhraseLookup): { examples: number[]; scattered: boolean } {
  const [exact, inflected, scattered]: number[][] = [[], [], []];
  for (let example = base.count - 1; example >= 0 && lookup.length > 0; example--) {
    if (!lookup.hasAllWords(example) || !base.isLive(example)) continue;
    if (lookup.endIn(example, true) >= 0) exact.push(example);
    else (lookup.endIn(example, false) >= 0 ? inflected : scattered).push(example);
  }
  const phrases = exact.concat(inflected);
  return phrases.length > 0 || scattered.length === 0
    ? { examples: phrases, scattered: false }
    : { examples: scattered, scattered: true };
}
