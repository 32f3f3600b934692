import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { withThreads } from '../../../src-main/background/pool.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { partsOf } from '../../../src-main/engine/decoding/parts.ts';
import { passageOf } from '../../../src-main/engine/decoding/precedents.ts';
import { withScorer } from '../../../src-main/engine/decoding/rescoring.ts';
import { Course, type StudyData } from '../../../src-main/engine/neural/course.ts';
import { holdOut } from '../../../src-main/engine/neural/textbook.ts';
import { Termbase } from '../../../src-main/engine/text/terms.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { DECODERS } from '../../../src-main/engine/translator/systems.ts';
import { type TrainedModels, trainModels } from '../../../src-main/engine/translator/training.ts';
import { givenTrial, heldOutTrial, weigh } from '../../../src-main/engine/translator/weighing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { agreementPairs, TINY_RECIPE } from '../../support/agreement.ts';
import { exampleOf, translate } from '../../support/engine.ts';

const runner = inlineRunner();
const unseen = agreementPairs(20, 2);
const negated = Array.from({ length: 6 }, (_, at) => agreementPairs(1, at + 5)[0]).map(([source, target]) => [
  source.replace(' is ', ' is not '),
  target.replace(' est ', ' n’est pas '),
]);
const index = buildIndex([...agreementPairs(1000), ...negated].map((pair, at) => exampleOf(at + 1, pair)));
const learned = new Set(agreementPairs(1000).map(([source]) => source));
const weights = DECODERS.best.defaultWeights;
const unhurried = async () => {};
let models: TrainedModels;
let course: Course;
let weighed: Awaited<ReturnType<typeof weigh>>;
let engine: Engine;

function opened() {
  const fresh = new Engine(index, models);
  // The text is French, but French has rules of agreement, which would leave the scorer nothing to do.
  fresh.setLanguages({ source: 'en', target: 'und' });
  return fresh;
}

async function finished(taught: Course) {
  while (!taught.isOver) await taught.step();
  return taught;
}

beforeAll(async () => {
  models = await trainModels(index, {}, runner);
  const { base, models: own } = opened();
  course = await finished(new Course(base, own.links, runner, undefined, TINY_RECIPE));
  weighed = await weigh(course.network, await heldOutTrial(own, course.held, [], runner), weights, unhurried);
});

beforeEach(() => {
  engine = opened();
  engine.setScorer(weighed.scorer);
});

const wrong = (of: Engine, name = 'best') =>
  unseen.filter(([source, target]) => translate(of, source, name) !== target);

describe('a trained scorer', () => {
  test('makes distant words agree, and is found to help', () => {
    expect(weighed.verdict).toMatchObject({ helps: true });
    expect(wrong(opened()).length).toBeGreaterThan(2);
    expect(wrong(engine)).toEqual([]);
  });

  test('an untrained one is not', async () => {
    const { network } = new Course(engine.base, engine.models.links, runner, undefined, TINY_RECIPE);
    const set = agreementPairs(65, 3)
      .filter(([source]) => !learned.has(source))
      .map(([source, reference]) => ({ source: plainSegment(source), reference }));
    const known = { source: engine.base.example(0).source, reference: '' };
    const { verdict } = await weigh(network, givenTrial(engine.models, [known, ...set]), weights, unhurried);
    expect(verdict).toMatchObject({ helps: false, cases: set.length });
  });

  test('has its share in the score, and the same first choice with any number of alternatives', () => {
    const source = plainSegment(unseen[0][0]);
    const { features, score, target, alternatives } = engine.translate(source, 'best', { alternatives: 3 });
    expect(features.find(({ name }) => name === 'neural scorer').weight).toBeGreaterThan(0);
    expect(features.reduce((sum, { value, weight }) => sum + value * weight, 0)).toBeCloseTo(score, 3);
    expect(engine.translate(source, 'best').target).toEqual(target);
    expect(alternatives.length).toBeGreaterThan(0);
  });

  test('consults an example as soon as it is added, and no longer once it is deleted', () => {
    const [source, target] = ['The door under the lid is often blue.', 'La porte sous le couvercle est souvent bleue.'];
    const likelihood = () => {
      const [{ input }] = partsOf(engine.models, plainSegment(source), true, { terms: new Termbase() });
      const keys = tokenise(plainSegment(target)).map(({ key }) => key);
      return engine.models.scorer.judge(passageOf(input), [keys])[0].words.at(-2);
    };
    const before = likelihood();
    engine.add(exampleOf(5000, [source.replace('lid', 'tank'), target.replace('couvercle', 'réservoir')]));
    expect(likelihood()).toBeGreaterThan(before + 5);
    engine.remove(5000);
    expect(likelihood()).toBeCloseTo(before, 0);
  });

  test('leaves no trace in other engines, or once it is taken away', () => {
    const ask = (of: Engine, name: string) => of.translate(plainSegment(unseen[1][0]), name, { alternatives: 2 });
    expect(ask(engine, 'smt')).toEqual(ask(opened(), 'smt'));
    engine.setScorer(undefined);
    expect(ask(engine, 'best')).toEqual(ask(opened(), 'best'));
  });

  test('serves typing, a piece’s alternatives and confidence', () => {
    const [[source, target]] = wrong(opened());
    const [segment, typed] = [plainSegment(source), target.slice(0, target.indexOf(' est ') + 1)];
    expect(typed + engine.continueTyping(segment, typed).text).toBe(target);

    const start = target.lastIndexOf(' ') + 1;
    const piece = {
      source: [{ start: source.lastIndexOf(' ') + 1, end: source.length - 1 }],
      target: { start, end: start + 1 },
    };
    expect(`${engine.pieceAlternatives(segment, `${target.slice(0, start)}x.`, piece)[0].text.trim()}.`).toBe(
      target.slice(start),
    );

    const { confidence } = engine.translate(segment, 'best');
    engine.setScorer({ ...weighed.scorer, calibration: [0, 1, 50] });
    expect(engine.translate(segment, 'best').confidence).toBeLessThan(confidence);
  });
});

describe('however much it weighs', () => {
  const source = 'The door under the lid is often hot.';
  beforeEach(() => engine.setScorer({ ...weighed.scorer, weights: [1000, 1000, -1000, 0] }));

  test.each([
    ['lost word', 'chaude'],
    ['evaded correction', 'chaude'],
    ['distortion', 'froid'],
  ])('it overrules only the features that do not bind: %s', (name, chosen) => {
    const [{ input }] = partsOf(engine.models, plainSegment(source), true, { terms: new Termbase() });
    const found = (keys: string[], value: number) => ({
      words: keys.map((key) => ({ word: -1, key, sources: [] })),
      score: -value,
      values: () => Float64Array.of(value),
    });
    const decoder = { featureNames: [name], decode: () => [found(['chaude', 'chaude'], 0), found(['froid'], 1)] };
    const [first] = withScorer(decoder).decode(input, { weights: { [name]: -2 }, count: 1, terms: [] });
    expect(first.words[0].key).toBe(chosen);
  });

  test('a negation stays', () => {
    expect(translate(engine, source.replace(' is ', ' is not '))).toMatch(/n’est pas/);
  });

  test('an approved term is used, and a forbidden one is not', () => {
    engine.setTerms([{ source: 'door', target: 'portière', status: 'approved' }]);
    expect(translate(engine, source)).toMatch(/portière/i);
    engine.setTerms([{ source: 'often', target: 'souvent', status: 'forbidden' }]);
    expect(translate(engine, source)).not.toContain('souvent');
  });

  test('a confirmed correction is taken up', () => {
    const pair = ['The door under the tank is already cold.', 'La trappe sous le réservoir est déjà froide.'];
    engine.add({ ...exampleOf(5000, pair), handwork: { order: 1, confirmed: true } });
    expect(translate(engine, source)).toMatch(/trappe/i);
  });

  test('a word whose examples are deleted is gone', () => {
    for (let at = 0; at < engine.base.count; at++)
      if (engine.base.example(at).target.text.includes('porte')) engine.remove(at + 1);
    expect(translate(engine, source)).not.toMatch(/porte/i);
  });
});

describe('a course', () => {
  const recipe = { ...TINY_RECIPE, width: 16, passes: 2, shards: 8, dropout: 0.1 };
  const start = (earlier?: StudyData, threads = runner) =>
    new Course(engine.base, engine.models.links, threads, earlier, recipe);

  test('gives the same weights on any number of threads, and when it is stopped and taken up again', async () => {
    const interrupted = await withThreads(2, async (pool) => {
      let resumed = start(undefined, pool);
      for (let step = 1; !resumed.isOver; step++) {
        await resumed.step();
        if (step % 4 === 0) resumed = start(structuredClone(resumed.data), pool);
      }
      return resumed;
    });
    const [one, other] = [interrupted, await finished(start())].map(({ network }) =>
      Buffer.from(network.weights.buffer),
    );
    expect(one.equals(other)).toBe(true);
  });

  test('goes on to new examples, and still hides those that were held out', async () => {
    const swapped = ([source, target]) => [source.replace(/\w+\.$/, 'blue.'), target.replace(/\S+?(e?)\.$/, 'bleu$1.')];
    const again = exampleOf(9000, [engine.base.example(course.held[0]).source.text.toUpperCase(), 'Autrement dit.']);
    for (const [at, pair] of agreementPairs(100, 4).entries()) engine.add(exampleOf(2000 + at, swapped(pair)));
    engine.add(again);
    const later = start({ ...course.data, recipe: { ...TINY_RECIPE, passes: 1 } });
    expect([later.isOver, later.isBehind]).toEqual([true, true]);
    expect(later.held).toEqual(expect.arrayContaining([...course.held, engine.base.indexOf(again.id)]));
    expect(holdOut(engine.base).learned.filter((example) => later.held.includes(example))).toEqual([]);

    const likelihood = ({ network }) => {
      engine.setScorer({ ...weighed.scorer, network });
      const [source, target] = swapped(unseen[0]).map((text) => text.toLowerCase().replace('.', ' .').split(' '));
      return engine.models.scorer.judge({ source, precedents: [] }, [target])[0].words.at(-2);
    };
    const before = likelihood(later);
    later.follow();
    await finished(later);
    expect(likelihood(later)).toBeGreaterThan(before + 5);
    expect([later.steps > course.steps, later.isBehind]).toEqual([true, false]);
  });
});
