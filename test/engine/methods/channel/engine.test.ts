import { expect, test } from 'vitest';
import { bitextOf } from '../../../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../../src-main/engine/corpus/indexing.ts';
import { Channel } from '../../../../src-main/engine/models/channel.ts';
import { Engine } from '../../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { toyPairs } from '../../alignment/ladder/toy-language.ts';

const { english, french } = toyPairs(300);
const example = (id: number, source: string, target: string, collection = 1) => ({
  id,
  collection,
  source: plainSegment(source),
  target: plainSegment(target),
});
const examples = [
  ...english.map((source, at) => example(at + 1, source, french[at].replaceAll(' euh', ''))),
  ...[401, 402, 403].map((id) => example(id, `the fox eats ${id} fish`, `le renard mange ${id} poisson`, 2)),
];
const index = buildIndex(examples);
const models = {
  ...(await trainModels(index, {}, inlineRunner())),
  channel: await Channel.train(bitextOf(index.base), inlineRunner()),
};
const translate = (text: string, engine = new Engine(index, models)) =>
  engine.translate(plainSegment(text), 'channel', { alternatives: 5 });

test('a suggestion has spans that cite examples, and shares that add up to its score', () => {
  const { target, spans, score, features } = translate('The yak sees a black wolf');
  expect(target.text).toBe('Le yak voit un loup noir');
  expect(spans[1]).toMatchObject({ text: ' yak', origin: 'copied', unknown: true, source: [{ start: 4, end: 7 }] });
  expect(spans[5]).toMatchObject({ text: ' noir', origin: 'statistical', source: [{ start: 15, end: 20 }] });
  expect(spans[5].examples).not.toEqual([]);
  for (const id of spans[5].examples) expect(french[id - 1]).toContain('noir');
  expect(features.reduce((sum, { value, weight }) => sum + value * weight, 0)).toBeCloseTo(score, 9);
});

test('every alternative has each placeable once, the placeholders in order, and none from the examples', () => {
  const suggestion = translate('the %d %s fox eats 7 red fish');
  expect(suggestion.alternatives).toHaveLength(5);
  for (const { target } of [suggestion, ...suggestion.alternatives]) {
    expect(target.text.match(/%\w/g)).toEqual(['%d', '%s']);
    expect(target.text.match(/\d+/g)).toEqual(['7']);
  }
});

test('a switched-off collection lends no word, and a word confirmed since training is used', () => {
  const engine = new Engine(index, models);
  expect(translate('a fox eats', engine).target.text).toBe('un renard mange');
  engine.setCollections([{ id: 2, enabled: false, penalty: 0 }]);
  expect(translate('a fox eats', engine).target.text).toBe('un fox mange');
  engine.add(example(500, 'the cow sees a cat', 'le vache voit un chat'));
  expect(translate('a cow eats', engine).target.text).toBe('un vache mange');
});

test('a term that is forbidden for any source is avoided', () => {
  const engine = new Engine(index, models);
  engine.setTerms([{ source: '', target: 'noir', status: 'forbidden' }]);
  const { target, warnings } = translate('the fox sees a black wolf', engine);
  expect(target.text).toContain('loup');
  expect(`${target.text} ${warnings}`).not.toContain('noir');
});
