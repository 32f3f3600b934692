// The dictionary is read from the links in use rather than from a trained table, so that it follows every
// confirmation, correction and deletion at once, and can show the examples behind each figure.

import { fold } from '../../../src-shared/fold.ts';
import type { Completion, DictionaryEntry, Finding, LanguageSide } from '../../../src-shared/models.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Evidence } from '../../../src-shared/suggestion.ts';
import { linkSource, linkTarget } from '../alignment/bitext.ts';
import { positions } from '../base/arrays.ts';
import { groupBy } from '../base/grouping.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { liveOccurrences } from '../corpus/occurrences.ts';
import type { Side } from '../corpus/side.ts';
import { foldedWords, UNKNOWN } from '../corpus/vocabulary.ts';
import type { Models } from '../models/models.ts';
import { tokenise, wordKey } from '../text/tokens.ts';
import { markedExample } from './evidence.ts';

const MOST_FINDINGS = 12;
const MOST_EXAMPLES = 20;
const MOST_COMPLETIONS = 30;

/** One occurrence of a word or a phrase. `own` and `linked` are token offsets on its side and on the other. */
interface Sighting {
  example: number;
  own: number[];
  linked: number[];
}

/** What the links say of a word or a phrase. One that no live example has gets an entry with no occurrences. */
export function lookUpWord(models: Models, side: LanguageSide, text: string): DictionaryEntry {
  const { base } = models;
  const other = base[side === 'source' ? 'target' : 'source'];
  const words = encode(base[side], text.trim());
  const { places, sampled } = liveOccurrences(base, side, words);
  const sightings = places.map((place) => sightingAt(models, side, place, words.length));
  const cite = ({ example, own, linked }: Sighting): Evidence =>
    markedExample(base, example, side === 'source' ? { source: own, target: linked } : { source: linked, target: own });
  const tally = (seen: Sighting[], label: (sighting: Sighting) => string): Finding[] => findings(seen, label, cite);
  const spell = ({ example, linked }: Sighting): string => spelling(other, example, linked);
  const wordByWord = sightings.flatMap((sighting) =>
    sighting.linked.length > 0 ? sighting.linked.map((offset) => ({ ...sighting, linked: [offset] })) : sighting,
  );
  return {
    side,
    word: text.trim(),
    occurrences: sightings.length,
    sampled,
    translations: tally(wordByWord, spell),
    fertilities: tally(sightings, ({ linked }) => `${linked.length}`),
    renderings: tally(sightings, spell),
  };
}

/** A word such as "l'" is a token only before another, so the whole text is tried first. */
function encode(side: Side, text: string): ArrayLike<number> {
  const word = side.vocabulary.find(wordKey(text));
  return word === UNKNOWN ? side.encode(tokenise(plainSegment(text))) : [word];
}

function sightingAt({ base, links }: Models, side: LanguageSide, place: number, length: number): Sighting {
  const example = base[side].sentenceAt(place);
  const start = place - base[side].starts[example];
  const [ownEnd, otherEnd] = side === 'source' ? [linkSource, linkTarget] : [linkTarget, linkSource];
  const linked = new Set<number>();
  for (const link of links.of(example)) {
    if (ownEnd(link) >= start && ownEnd(link) < start + length) linked.add(otherEnd(link));
  }
  return { example, own: positions(start, start + length), linked: [...linked].sort((a, b) => a - b) };
}

function spelling(side: Side, example: number, offsets: number[]): string {
  let text = '';
  offsets.forEach((offset, rank) => {
    const place = side.starts[example] + offset;
    if (rank > 0) text += offset > offsets[rank - 1] + 1 ? ' … ' : side.spaceAt(place) && ' ';
    text += side.vocabulary.words[side.words[place]];
  });
  return text;
}

function findings(
  sightings: Sighting[],
  labelOf: (sighting: Sighting) => string,
  cite: (sighting: Sighting) => Evidence,
): Finding[] {
  return [...groupBy(sightings, labelOf)]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, MOST_FINDINGS)
    .map(([label, group]) => ({
      label,
      count: group.length,
      probability: group.length / sightings.length,
      examples: spread(group).map(cite),
    }));
}

/** Sightings come ordered by the words that follow, so even strides give varied contexts. One an example is kept. */
function spread(group: Sighting[]): Sighting[] {
  const distinct = [...new Map(group.map((sighting) => [sighting.example, sighting])).values()];
  const count = Math.min(distinct.length, MOST_EXAMPLES);
  return positions(0, count).map((rank) => distinct[Math.floor((rank * distinct.length) / count)]);
}

/** The commonest words of the live examples that start with `prefix`. One that is the whole prefix comes first. */
export function completeWord(base: ExampleBase, side: LanguageSide, prefix: string): Completion[] {
  const { vocabulary, kinds, suffixes } = base[side];
  const start = fold(prefix.trim());
  const folded = foldedWords(vocabulary);
  const candidates = folded.flatMap((text, word) =>
    kinds[word] === 'word' && text.startsWith(start)
      ? { word, whole: Number(text === start), count: suffixes.find([word]).count }
      : [],
  );
  const found: Completion[] = [];
  for (const { word } of candidates.sort((a, b) => b.whole - a.whole || b.count - a.count)) {
    const { estimate } = liveOccurrences(base, side, [word]);
    if (estimate > 0) found.push({ word: vocabulary.words[word], occurrences: estimate });
    if (found.length === MOST_COMPLETIONS) break;
  }
  return found;
}
