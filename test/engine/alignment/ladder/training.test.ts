import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Aligner, type AlignerOptions, trainAligner } from '../../../../src-main/engine/alignment/aligner.ts';
import { linksAt } from '../../../../src-main/engine/alignment/bitext.ts';
import { Ladder, type LadderParameters } from '../../../../src-main/engine/alignment/ladder/ladder.ts';
import { LADDER, parseSchedule } from '../../../../src-main/engine/alignment/schedule.ts';
import { inlineRunner } from '../../../../src-main/engine/base/runner.ts';
import { bitextOfLines } from '../../../support/bitext.ts';
import { tablesOf } from '../../../support/ladder.ts';
import { toyPairs } from './toy-language.ts';

const { english, french } = toyPairs(300);
const train = (options: AlignerOptions, source = english, target = french, threads = 1) =>
  trainAligner(bitextOfLines(source, target), options, { ...inlineRunner(), threads });
const text = (links: number[][]) => links.map((link) => link.join('-')).join(' ');

const SOURCE = 'the black cat never sees the red dog'.split(' ');
const TARGET = 'le chat noir ne voit jamais le chien rouge'.split(' ');
const LINKS = '0-0 1-2 2-1 3-3 3-5 4-4 5-6 6-8 7-7';

describe.each(LADDER)('model %s', (model) => {
  test('aligns a pair that it was not trained on', async () => {
    const trained = await train({ model, direction: 'forward' });
    expect(text(new Aligner(structuredClone(trained.model)).align(SOURCE, TARGET))).toBe(LINKS);
  });

  test('copes with no pairs, empty sides, lopsided pairs and very long ones', async () => {
    const empty = await train({ model }, [], []);
    expect(new Aligner(empty.model).align([], ['a'])).toEqual([]);
    for (const { perplexity } of empty.model.history) expect(perplexity).toBe(1);

    const source = ['', 'cat', 'cat', 'cat '.repeat(150), english.slice(0, 50).join(' '), ...english.slice(0, 60)];
    const target = ['chat', '', 'chat '.repeat(150), 'chat', french.slice(0, 50).join(' '), ...french.slice(0, 60)];
    const { alignments, model: data } = await train({ model }, source, target);
    for (const { perplexity } of data.history) expect(Number.isFinite(perplexity)).toBe(true);
    expect([linksAt(alignments, 0), linksAt(alignments, 1)]).toEqual([[], []]);
    const [words, mots] = [source[4].split(' '), target[4].split(' ')];
    const wolves = linksAt(alignments, 4).filter(([from]) => from > 100 && words[from] === 'wolf');
    expect(wolves.filter(([, to]) => mots[to] === 'loup').length).toBeGreaterThan(wolves.length / 2);
  });
});

test.each([
  ["the paper's schedule", { schedule: parseSchedule('1-2-3-4-5') }],
  ['a schedule that skips models', { schedule: parseSchedule('1,4,5') }],
  ['Viterbi training', { viterbi: true }],
  ['pegging', { pegging: true }],
])('%s reaches the right links by another way', async (_, ladder) => {
  const usual = await train({ model: '5', direction: 'forward' });
  const { model } = await train({ model: '5', direction: 'forward', ladder });
  expect(text(new Aligner(model).align(SOURCE, TARGET))).toBe(LINKS);
  expect(model.history).not.toEqual(usual.model.history);
});

test('likelihood never falls in Models 1 and 2', async () => {
  const line = fc.array(fc.constantFrom(...'abcdefgh'), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(line, line), { minLength: 1, maxLength: 120, size: 'max' }), async (pairs) => {
      const ladder = { schedule: parseSchedule('1:8,2:8') };
      const [source, target] = [pairs.map(([one]) => one), pairs.map(([, other]) => other)];
      const { history } = (await train({ model: '2', direction: 'forward', ladder }, source, target)).model;
      for (const [at, { number, perplexity }] of history.entries()) {
        if (number > 1) expect(perplexity).toBeLessThanOrEqual(history[at - 1].perplexity * (1 + 1e-6));
      }
    }),
    { numRuns: 15 },
  );
});

test('every iteration is reported, and nothing depends on the number of threads', async () => {
  const options: AlignerOptions = { model: '5', ladder: { schedule: parseSchedule('1:2,2:1,hmm:1,3:1,4:1,5:1') } };
  const [one, three] = [await train(options), await train(options, english, french, 3)];
  expect(one.model.history.map(({ direction, model, number }) => `${direction} ${model}.${number}`)).toEqual(
    ['forward', 'reverse'].flatMap((way) =>
      ['1.1', '1.2', '2.1', 'hmm.1', '3.1', '4.1', '5.1'].map((step) => `${way} ${step}`),
    ),
  );
  expect(three.model.history).toEqual(one.model.history);
  expect(three.scored).toEqual(one.scored);
});

test('a trained ladder shows the tables and the alignment of each of its models', async () => {
  const ladder = new Ladder((await train({ model: '4', direction: 'forward' })).model.parameters as LadderParameters);
  expect(ladder.models).toEqual(['1', 'hmm', '3', '4']);
  const never = tablesOf(ladder, '4', 'never');
  expect(
    never.translations
      .slice(0, 2)
      .map(({ word }) => word)
      .sort(),
  ).toEqual(['jamais', 'ne']);
  expect(never.fertilities[2]).toBeGreaterThan(0.8);
  expect(tablesOf(ladder, '1', 'cat')).toMatchObject({
    translations: { 0: { word: 'chat' } },
    fertilities: [],
  });

  const alone = new Ladder((await train({ model: 'hmm', direction: 'forward' })).model.parameters as LadderParameters);
  expect(tablesOf(ladder, 'hmm', 'the')).toEqual(tablesOf(alone, 'hmm', 'the'));
  expect(ladder.score('hmm', SOURCE, TARGET)).toEqual(alone.score('hmm', SOURCE, TARGET));
});

test('words never seen are linked by their place', async () => {
  const aligner = new Aligner((await train({ model: '4' })).model);
  expect(text(aligner.align('a yak sees a cat'.split(' '), 'un yack voit un chat'.split(' ')))).toBe(
    '0-0 1-1 2-2 3-3 4-4',
  );
});

test('a posterior threshold keeps more links when it is lower', async () => {
  const linkCount = async (threshold: number) => (await train({ model: '1', threshold })).alignments.links.length;
  expect(await linkCount(0.1)).toBeGreaterThan(await linkCount(0.4));
  expect(await linkCount(0.4)).toBeGreaterThan(await linkCount(0.8));
});

describe.each(['1', '4'] as const)('evidence under model %s', (model) => {
  const source = [...english, 'x y', 'x y'];
  const target = [...french, 'u v', 'u v'];
  const last = source.length - 1;
  const linksOfLast = async (options: AlignerOptions) =>
    text(linksAt((await train({ model, ...options }, source, target)).alignments, last));

  test('terms and corrected links decide what the examples leave open', async () => {
    expect(await linksOfLast({})).toBe('0-0 1-1');
    expect(
      await linksOfLast({
        terms: [
          { source: ['x'], target: ['v'] },
          { source: ['new'], target: ['neuf'] },
        ],
      }),
    ).toBe('0-1 1-0');
    expect(
      await linksOfLast({
        corrections: new Map([
          [
            last - 1,
            [
              [0, 1],
              [1, 0],
            ],
          ],
        ]),
      }),
    ).toBe('0-1 1-0');
  });
});
