import { beforeAll, describe, expect, it } from 'vitest';
import { Aligner, type AlignerData, trainAligner } from '../../../src-main/engine/alignment/aligner.ts';
import { linkNotation, linksAt } from '../../../src-main/engine/alignment/bitext.ts';
import { chooseLinks } from '../../../src-main/engine/alignment/symmetrise.ts';
import { seededRandom, shuffle } from '../../../src-main/engine/base/random.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { bitextOfLines } from '../../support/bitext.ts';

/** Sentences in a made-up language, with word-for-word translations in another script. */
function cipher(pairs, length, seed = 1) {
  const random = seededRandom(seed);
  const ids = Array.from({ length: pairs }, () => Array.from({ length }, () => Math.floor(300 * random() ** 2)));
  return [
    ids.map((words) => words.map((id) => `w${id}`).join(' ')),
    ids.map((words) => words.map((id) => String.fromCodePoint(0x4e00 + id)).join(' ')),
  ];
}

const train = ([source, target], options = {}, runner = inlineRunner()) =>
  trainAligner(bitextOfLines(source, target), options, runner);
const align = (model, source, target) => linkNotation(new Aligner(model).align(source.split(' '), target.split(' ')));
const onDiagonal = (links) => links.filter(([source, target]) => source === target).length;

describe('training', () => {
  it('finds a word-for-word translation in 500 pairs', async () => {
    const { alignments } = await train(cipher(500, 8));
    const links = Array.from({ length: 500 }, (_, pair) => linksAt(alignments, pair)).flat();
    expect(onDiagonal(links)).toBeGreaterThan(3980);
    expect(links.length - onDiagonal(links)).toBeLessThan(20);
  });

  it('reports and keeps a falling perplexity for each direction', async () => {
    const reported = [];
    const runner = inlineRunner(({ iteration }) => iteration && reported.push(iteration));
    const { model } = await train(cipher(200, 8), {}, runner);
    expect(model.history).toEqual(reported);
    for (const direction of ['forward', 'reverse']) {
      const steps = reported.filter((step) => step.direction === direction);
      expect(steps.map((step) => step.model).slice(0, 2)).toEqual(['1', 'hmm']);
      expect(steps.at(-1).perplexity).toBeLessThan(steps[0].perplexity);
    }
  });

  it('takes an empty corpus and empty sides', async () => {
    const empty = await train([[], []]);
    expect(empty.alignments.starts).toHaveLength(1);
    expect(align(empty.model, 'a b', 'x y')).toBe('0-0 1-1');
    expect(new Aligner(empty.model).align([], ['x'])).toEqual([]);

    const { alignments, model } = await train([
      ['', 'a', '', 'b'],
      ['x', '', '', 'y'],
    ]);
    expect([0, 1, 2, 3].map((pair) => linkNotation(linksAt(alignments, pair)))).toEqual(['', '', '', '0-0']);
    expect(model.history.every(({ perplexity }) => Number.isFinite(perplexity))).toBe(true);
  });

  it('follows a pair of 10,000 words off the diagonal', async () => {
    const [sources, targets] = cipher(500, 8);
    const [[source], [target]] = cipher(1, 10_000, 2);
    const shifted = target.split(' ').flatMap((word, at) => (at < 5000 && at % 10 === 9 ? [word, '、'] : [word]));
    const { alignments } = await train([
      [...sources, source],
      [...targets, shifted.join(' ')],
    ]);
    const right = linksAt(alignments, 500).filter(([i, j]) => j === i + Math.floor(Math.min(i, 5000) / 10));
    expect(right.length).toBeGreaterThan(9800);
  }, 60_000);

  it('gives the same scores whatever order threads finish in', async () => {
    const text = cipher(11_000, 3);
    let delay = 40;
    const run = async (task, input) => {
      delay = (delay + 25) % 40;
      await new Promise((resolve) => setTimeout(resolve, delay));
      return structuredClone(task.run(structuredClone(input)));
    };
    const one = await train(text);
    const four = await train(text, {}, { threads: 4, run, report() {} });
    for (const key of ['links', 'forward', 'reverse']) {
      expect(Buffer.from(four.scored[key].buffer).equals(Buffer.from(one.scored[key].buffer))).toBe(true);
    }
  }, 60_000);
});

describe('evidence', () => {
  const text = [
    ['red valve', 'big pump'],
    ['robinet écarlate', 'gros moteur'],
  ];

  it('follows terms, those that the text lacks too', async () => {
    expect(linkNotation(linksAt((await train(text)).alignments, 0))).toBe('0-0 1-1');
    const terms = [
      { source: ['valve'], target: ['robinet'] },
      { source: ['gasket'], target: ['joint'] },
    ];
    const { alignments, model } = await train(text, { terms });
    expect(linkNotation(linksAt(alignments, 0))).toBe('0-1 1-0');
    expect(align(model, 'worn gasket', 'joint usé')).toBe('0-1 1-0');
  });

  it('returns corrected links exactly, at any setting, and learns from them', async () => {
    const corrections = new Map([
      [
        0,
        [
          [1, 0],
          [0, 1],
        ],
      ],
      [1, []],
    ]);
    const { alignments, scored, model } = await train(text, { corrections });
    for (const links of [alignments, chooseLinks(scored, { ...model.linking, threshold: 1 })]) {
      expect([0, 1].map((pair) => linkNotation(linksAt(links, pair)))).toEqual(['0-1 1-0', '']);
    }
    expect(align(model, 'red valve', 'robinet écarlate')).toBe('0-1 1-0');
  });
});

describe('a new pair', () => {
  let model: AlignerData;
  beforeAll(async () => {
    const [sources, targets] = cipher(500, 8);
    const random = seededRandom(3);
    // Word order must vary in training, or the model rightly trusts position above all else.
    const reordered = targets.map((line, pair) => {
      const words = line.split(' ');
      return words.toSpliced(pair % 5, 3, ...shuffle(words.slice(pair % 5, (pair % 5) + 3), random)).join(' ');
    });
    model = structuredClone((await train([sources, reordered])).model);
  });

  it('links known words in any order', () => {
    expect(align(model, 'w1 w2 w3', '七 丁 丂')).toBe('0-1 1-2 2-0');
  });

  it('links unseen words by elimination and position', () => {
    expect(align(model, 'w1 kettle lid w2', '丁 壶 盖 丂')).toBe('0-0 1-1 2-2 3-3');
  });

  it('links unseen words of the same or like spelling across the word order', () => {
    expect(align(model, 'w1 zx81 thermostat w2', '丁 thermostat zx81 丂')).toBe('0-0 1-2 2-1 3-3');
    expect(align(model, 'w1 electric generator w2', '丁 générateur électrique 丂')).toBe('0-0 1-2 2-1 3-3');
  });
});
