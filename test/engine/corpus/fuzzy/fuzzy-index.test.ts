import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src-main/engine/base/random.ts';
import { buildBase, ExampleBase } from '../../../../src-main/engine/corpus/example-base.ts';
import { editDistance } from '../../../../src-main/engine/corpus/fuzzy/edit-distance.ts';
import { buildFuzzyIndex, FuzzyIndex } from '../../../../src-main/engine/corpus/fuzzy/fuzzy-index.ts';
import { isCounted, matchScore } from '../../../../src-main/engine/corpus/fuzzy/match-score.ts';
import { tokenise } from '../../../../src-main/engine/text/tokens.ts';
import { tagged } from './tagged.ts';

const example = (source, id) => ({ id, collection: id % 3, source: tagged(source), target: tagged('cible') });
const keys = (segment) => tokenise(segment).flatMap(({ kind, key }) => (isCounted(kind) ? [key] : []));

function indexOf(sources) {
  const base = new ExampleBase(buildBase(sources.map(example)));
  return { base, index: new FuzzyIndex(base, structuredClone(buildFuzzyIndex(base))) };
}

function bruteForce(base, segment) {
  const matches = [];
  for (let index = 0; index < base.count; index++) {
    if (!base.isLive(index)) continue;
    const source = base.source.segment(index);
    const [ours, theirs] = [keys(segment), keys(source)];
    const distance = editDistance(ours, theirs);
    const longer = Math.max(ours.length, theirs.length, 1);
    const score = Math.max(0, matchScore(segment, source) - base.penaltyOf(index));
    matches.push({ index, score, distance, likeness: (longer - distance) / longer });
  }
  return matches.sort((a, b) => b.score - a.score || b.likeness - a.likeness || b.index - a.index);
}

function expectExact({ base, index }, queries) {
  for (const query of queries.map(tagged)) {
    const all = bruteForce(base, query);
    for (const min of [0, 1, 30, 50, 75, 95, 100]) {
      for (const top of [0, 1, 5, 20]) {
        expect(index.find(query, { min, top })).toEqual(all.filter(({ score }) => score >= min).slice(0, top));
      }
    }
    expect(index.find(query, { min: 40, top: Infinity })).toEqual(all.filter(({ score }) => score >= 40));
  }
}

/** Makes sentences of common and rare words, half of them as variants of earlier ones. */
function writer(seed, longest) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const common = ['the', 'The', 'a', '2', '3', '%s', ',', '!', '|', '[the]', 'of', 'to'];
  const spell = (rank) => `w${[...String(rank)].map((digit) => 'abcdefghij'[digit]).join('')}`;
  const word = () => (random() < 0.4 ? common[below(common.length)] : spell(Math.floor(1000 ** random())));
  const written = [];
  const sentence = () =>
    written.length > 0 && random() < 0.5
      ? written[below(written.length)].flatMap((kept) =>
          random() < 0.85 ? [kept] : Array.from({ length: below(3) }, word),
        )
      : Array.from({ length: 1 + below(longest) }, word);
  return (count) => Array.from({ length: count }, () => `${written[written.push(sentence()) - 1].join(' ')}.`);
}

test.each([
  { size: 6, longest: 5 },
  { size: 600, longest: 3 },
  { size: 600, longest: 14 },
  { size: 130, longest: 150 },
])('equals brute force on $size examples of up to $longest words', ({ size, longest }) => {
  const write = writer(size + longest, longest);
  const sources = write(size);
  expectExact(indexOf(sources), [...write(10), ...sources.slice(0, 2), '?', '%s', 'never seen before']);
});

test('follows additions, edits, removals and collections', () => {
  const write = writer(1, 8);
  const memory = indexOf(write(100));
  const { base } = memory;
  for (const count of [3, 20, 520, 10]) {
    const added = [...write(count), `fresh word${'s'.repeat(count % 7)} here`];
    for (const source of added) base.add(example(source, base.count));
    base.add(example(added[0], count));
    base.remove(count + 1);
    base.setCollections([
      { id: count % 3, enabled: false, penalty: 0 },
      { id: (count + 1) % 3, enabled: true, penalty: count % 50 },
    ]);
    expectExact(memory, [...write(3), added[0], added[count]]);
  }
});

test('an empty memory has no matches until it learns one', () => {
  const { base, index } = indexOf([]);
  expect(index.find(tagged('Close the lid.'), { min: 0, top: 5 })).toEqual([]);
  base.add(example('Open the lid.', 1));
  expect(index.find(tagged('Close the lid.'), { min: 0, top: 5 })).toMatchObject([
    { index: 0, score: 66, distance: 1 },
  ]);
});

test('a blank segment matches nothing, and punctuation matches punctuation', () => {
  const { index } = indexOf(['...', 'Stop', '?']);
  expect(index.find(tagged(' '), { min: 0, top: 5 })).toEqual([]);
  expect(index.find(tagged('...'), { min: 50, top: 5 }).map(({ score }) => score)).toEqual([100, 99]);
});

test('under the cap the nearer match comes first, and among equals the newer', () => {
  const words = (count) => 'word '.repeat(count);
  const { index } = indexOf([words(499), words(490), words(499)]);
  const matches = index.find(tagged(words(500)), { min: 90, top: 3 });
  expect(matches.map(({ index, score }) => `${index}:${score}`)).toEqual(['2:94', '0:94', '1:94']);
});

test('ranks sources that have the same words by their lesser differences', () => {
  const variants = ['Item', 'item', '_Item', '[Item]', '[It]em', '[I]tem'].flatMap((word) =>
    ['1', '2', '30'].flatMap((number) => ['', '.', ' |'].map((end) => `${word} ${number}${end}`)),
  );
  expectExact(indexOf(variants), [...variants.filter((_, at) => at % 5 === 0), 'ITEM 4!']);
});
