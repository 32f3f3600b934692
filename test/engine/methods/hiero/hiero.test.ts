import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Input } from '../../../../src-main/engine/decoding/input.ts';
import type { Option } from '../../../../src-main/engine/decoding/option.ts';
import type { Scoring } from '../../../../src-main/engine/decoding/scoring.ts';
import type { Applications } from '../../../../src-main/engine/methods/hiero/applications.ts';
import { hieroDecoder, prepareSearch } from '../../../../src-main/engine/methods/hiero/hiero.ts';
import { tokenise } from '../../../../src-main/engine/text/tokens.ts';
import type { Engine } from '../../../../src-main/engine/translator/engine.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { aligned, alignedEngine, alignedPairs, exampleOf } from '../../../support/aligned.ts';

const translate = (engine: Engine, text: string, alternatives = 0) =>
  engine.translate(plainSegment(text), 'hiero', { alternatives });

/** Every derivation of the input, with no recombination and no pruning. */
function allDerivations(input: Input, applications: Applications, scoring: Scoring) {
  const product = (lists: Option[][]): Option[][] =>
    lists.reduce((heads: Option[][], list) => heads.flatMap((head) => list.map((last) => [...head, last])), [[]]);
  const ofSpan = (start: number, end: number): Option[] =>
    applications.at(start, end).flatMap(({ productions, gaps }) =>
      product(gaps.map((gap) => ofSpan(gap.start, gap.end))).flatMap((fillers) =>
        productions.map(({ target, option }) => {
          const words = target.flatMap((symbol) => (typeof symbol === 'number' ? fillers[symbol].words : symbol));
          return scoring.rate(input.frame(option.kind, start, end, words, option.support, fillers));
        }),
      ),
    );
  const from = (start: number): Option[][] =>
    start === input.length
      ? [[]]
      : input.tokens.slice(start).flatMap((_, more) => {
          const rests = from(start + more + 1);
          return ofSpan(start, start + more + 1).flatMap((first) => rests.map((rest) => [first, ...rest]));
        });
  return from(0);
}

test('with pruning off, the n-best list is that of an exhaustive search', async () => {
  const decoder = hieroDecoder({ pops: Infinity, gluePops: Infinity, beam: Infinity });
  const weights = decoder.defaultWeights;
  const pairs = fc.array(alignedPairs(['a', 'b', 'c', 'd'], ['x', 'y', 'z'], 7), { minLength: 3, maxLength: 3 });
  const texts = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 3, maxLength: 5 });
  const swap = aligned('a b c | x y z | 0-2 1-1 2-0');
  let withTwoGaps = 0;
  await fc.assert(
    fc.asyncProperty(pairs, texts, async ([added, ...trained], words) => {
      const engine = await alignedEngine([swap, ...trained]);
      engine.add(exampleOf(9, added));
      const segment = plainSegment(words.join(' '));
      const input = new Input(engine.models, segment, tokenise(segment));
      const { applications, scoring } = prepareSearch(input, weights);
      const scoreOf = (values: Float64Array) => values.reduce((sum, value, at) => sum + value * scoring.weights[at], 0);
      const best = new Map<string, number>();
      for (const options of allDerivations(input, applications, scoring)) {
        const wording = options
          .flatMap((option) => option.words.map((w) => (w.text ? `@${w.sources}` : w.word)))
          .join();
        best.set(wording, Math.max(best.get(wording) ?? -Infinity, scoreOf(scoring.valuesOf(options))));
        if (options.some(({ fillers }) => fillers.length === 2)) withTwoGaps++;
      }
      const expected = [...best.values()].sort((a, b) => b - a).slice(0, 10);
      const found = decoder.decode(input, { weights, count: 10, terms: [] });
      const near = expected.map((score) => expect.closeTo(score, 6));
      expect(found.map(({ score }) => score)).toEqual(near);
      expect(found.map(({ values }) => scoreOf(values()))).toEqual(near);
    }),
    { numRuns: 20 },
  );
  expect(withTwoGaps).toBeGreaterThan(0);
});

const VERBS = [
  'we eat | nous mangeons | 0-0 1-1',
  'we sleep | nous dormons | 0-0 1-1',
  'we sing | nous chantons | 0-0 1-1',
].map(aligned);
const NEGATION = aligned('we not eat | nous ne mangeons pas | 0-0 1-1 1-3 2-2');

test('a rule wraps its words around a gap, and names its source words and examples', async () => {
  const { target, spans } = translate(await alignedEngine([...VERBS, NEGATION]), 'not sing');
  expect(target.text).toBe('ne chantons pas');
  expect(spans).toMatchObject([
    { text: 'ne', origin: 'statistical', source: [{ start: 0, end: 3 }], examples: [4] },
    { text: ' chantons', origin: 'statistical', source: [{ start: 4, end: 8 }], examples: [3] },
    { text: ' pas', origin: 'statistical', source: [{ start: 0, end: 3 }], examples: [4] },
  ]);
});

test('a rule comes and goes with its example at once', async () => {
  const engine = await alignedEngine([...VERBS, aligned('no more | ne pas | 0-0 1-1')]);
  const unknown = () => translate(engine, 'we not sing').spans.filter((span) => span.unknown);
  expect(unknown()).toMatchObject([{ text: ' not', origin: 'copied' }]);
  engine.add(exampleOf(9, NEGATION));
  expect(translate(engine, 'we not sing').target.text).toBe('nous ne chantons pas');
  engine.remove(9);
  expect(unknown()).toHaveLength(1);
});

test('placeables come out once each, and change places only if they are numbered', async () => {
  const engine = await alignedEngine(
    [
      '%1 before %2 | %2 après %1 | 0-2 1-1 2-0',
      'tea before milk | lait après thé | 0-2 1-1 2-0',
      'tea before 5 | après thé | 0-1 1-0',
      'tea before milk | lait après thé 7 | 0-2 1-1 2-0 1-3',
    ].map(aligned),
  );
  const placeables = (text: string) => {
    const best = translate(engine, text, 30);
    return [best, ...best.alternatives].map(({ target }) => target.text.match(/%\w|\d/g)?.join(' '));
  };
  expect(placeables('%1 before %2')[0]).toBe('%2 %1');
  expect(new Set(placeables('%s before %d'))).toEqual(new Set(['%s %d']));
  expect(new Set(placeables('%s tea before %d before %f'))).toEqual(new Set(['%s %d %f']));
  expect(new Set(placeables('tea before 8'))).toEqual(new Set(['8']));
});

test('an empty memory copies the input', async () => {
  expect(translate(await alignedEngine([]), 'Open 2 taps.').target.text).toBe('Open 2 taps.');
});
