import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { rehearse } from '../../../src-main/engine/translator/rehearsal.ts';
import { SYSTEMS } from '../../../src-main/engine/translator/systems.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { exampleOf } from '../../support/engine.ts';
import { samplePairs } from '../../support/sample.ts';

const pairs = samplePairs().slice(0, 150);
const index = buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair)));
const models = await trainModels(index, {}, inlineRunner());
const [CLEAN, FILL] = [
  'Clean the water tank before each cup.',
  'The coffee machine grinds the old beans just before each cup.',
];

test('a suggestion, its repaired match, typing and the alternatives of a piece make their options once', () => {
  const engine = new Engine(index, models);
  const source = plainSegment(FILL);
  const filling = vi.spyOn(SYSTEMS.best.sources, 0);
  const { target, spans } = engine.translate(source, 'best', { keeps: true });
  engine.translate(plainSegment(CLEAN), 'smt', { keeps: true });
  expect(engine.repairMatch(source)).not.toBeNull();
  expect(engine.continueTyping(source, 'La ').text).not.toBe('');
  engine.pieceAlternatives(source, target.text, spans[0]);
  expect(filling).toHaveBeenCalledTimes(1);
  filling.mockRestore();
});

test('a segment that was prepared for has its options, even after an update that names the same languages', () => {
  const engine = new Engine(index, models);
  const source = plainSegment(FILL);
  engine.setLanguages({ source: 'en', target: 'fr' });
  engine.prepare(source);
  engine.setLanguages({ source: 'en', target: 'fr' });
  const filling = vi.spyOn(SYSTEMS.best.sources, 0);
  engine.translate(source, 'best', { keeps: true });
  expect(filling).not.toHaveBeenCalled();
  filling.mockRestore();
});

test.each([
  ['these', { source: 'en', target: 'fr' }],
  ['other', { source: 'de', target: 'es' }],
])('what training has worked out ahead, for %s languages, is what would be found later', async (_, languages) => {
  const ahead = await trainModels(index, { languages }, inlineRunner());
  const [quick, slow] = [ahead, { ...ahead, negations: undefined, alternations: undefined }].map((data) => {
    const engine = new Engine(index, data);
    engine.setLanguages({ source: 'en', target: 'fr' });
    const { base, seams, meaning } = engine.models;
    const cues = (side) =>
      base[side].vocabulary.words.map((key, word) => [
        meaning.negations.mayBeInCue(side, word),
        meaning.negations.cuesIn(side, [key]),
        meaning.negations.isBound(side, key),
      ]);
    return [
      cues('source'),
      cues('target'),
      base.source.vocabulary.words.map((_, word) => seams.alternationOf(word, false)),
    ];
  });
  expect(ahead.alternations.length).toBeGreaterThan(0);
  expect(quick).toEqual(slow);
});

test('what was asked before makes no difference to an answer', () => {
  const questions = [CLEAN, FILL]
    .map(plainSegment)
    .flatMap((source) => [
      ...(['best', 'ebmt', 'smt'] as const).map(
        (name) => (engine: Engine) => engine.translate(source, name, { keeps: true, alternatives: 1 }),
      ),
      (engine: Engine) => engine.repairMatch(source),
      (engine: Engine) => engine.continueTyping(source, 'Videz la ca'),
    ]);
  const changes = [
    (engine: Engine) => engine.add(exampleOf(900, ['Clean the water tank.', 'Lavez la cuve.'])),
    (engine: Engine) => engine.setTerms([{ source: 'cup', target: 'gobelet', status: 'approved' }]),
    (engine: Engine) => engine.setWeights({ best: { words: 3, 'confidence: base': 2 } }),
    (engine: Engine) => engine.setLanguages({ source: 'en', target: 'fr' }),
    (engine: Engine) =>
      engine.add({
        ...exampleOf(901, ['Clean each cup.', 'Nettoyez chaque mug.']),
        handwork: { order: 1, confirmed: true },
      }),
  ];
  const random = seededRandom(1);
  const used = new Engine(index, models);
  for (const [done, change] of changes.entries()) {
    change(used);
    rehearse(used, done);
    for (let turn = 0; turn < 12; turn++) {
      const fresh = new Engine(index, models);
      for (const earlier of changes.slice(0, done + 1)) earlier(fresh);
      const ask = questions[Math.floor(random() * questions.length)];
      expect(ask(used)).toEqual(ask(fresh));
    }
  }
});
