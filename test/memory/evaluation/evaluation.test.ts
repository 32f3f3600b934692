import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inForeground } from '../../../src-main/background/memory-runner.ts';
import { bleu } from '../../../src-main/engine/metrics/bleu.ts';
import { corpusScore } from '../../../src-main/engine/metrics/metric.ts';
import { evaluate } from '../../../src-main/memory/evaluation/evaluate.ts';
import { holdOut } from '../../../src-main/memory/evaluation/hold-out.ts';
import { measure, scoreEngines } from '../../../src-main/memory/evaluation/scoring.ts';
import { segmentTable } from '../../../src-main/memory/evaluation/table.ts';
import { memoryFile, pair, withStore } from '../../support/memories.ts';

describe('holding out', () => {
  const numbers = Array.from({ length: 40 }, (_, n) => n);

  test('takes exactly as many as asked, the same for the same seed, and any example as often as another', () => {
    expect(holdOut(numbers, 40)).toHaveLength(4);
    expect(holdOut(numbers, 40, 10, 5)).toEqual(holdOut(numbers, 40, 10, 5));
    const drawn = Array.from({ length: 2000 }, (_, seed) => holdOut(numbers, 40, 10, seed)).flat();
    expect(drawn).toHaveLength(20_000);
    for (const n of numbers) expect(Math.abs(drawn.filter((each) => each === n).length - 500)).toBeLessThan(80);
  });

  test('must leave something to learn from', () => {
    expect(() => holdOut(numbers, 40, 40)).toThrow('leaves none to learn from');
    expect(() => holdOut([], 0)).toThrow('too few examples');
  });

  test('hides the examples, and their copies, from the index and every model', async () => {
    const words = 'abcdefghijklmnopqrst'.split('').map((letter) => letter.repeat(4));
    const pairs = words.map((word) => [`The ${word} is here.`, `Le x${word}x est ici.`]);
    const path = memoryFile(pairs);
    withStore(path, ({ collections, examples }) => {
      const collection = collections.create('Copies').id;
      for (const [source, target] of pairs) examples.add(pair(source, target.replace('.', ' .')), { collection });
    });
    const engines = ['tm', 'smt', 'best'];
    const { segments, examples } = await inForeground(path, { threads: 1 }, (runner) =>
      evaluate({ engines, size: 5 }, runner),
    );
    expect(segments).toHaveLength(5);
    expect(examples).toBe(40 - 2 * new Set(segments.map(({ source }) => source)).size);
    for (const { source, match, translations } of segments) {
      expect(match).toBe(75);
      for (const { text } of translations) expect(text).not.toContain(`x${source.split(' ')[1]}x`);
    }
  });
});

describe('scoring', () => {
  const segments = [100, 101, 94, 85, 50, 0].map((match, n) => ({
    source: n === 0 ? '=SUM(A1)\n"quoted", with\ta tab' : `Source ${n}`,
    references: n === 0 ? ['un deux trois quatre 0', '-autre'] : [`un deux trois quatre ${n}`],
    match,
    faults: [[], []],
    outputs: [match < 90 ? 'tout autre chose' : `un deux trois quatre ${n}`, `un deux trois quatre ${n}`],
  }));
  const evaluation = scoreEngines(
    ['tm', 'best'],
    segments.map((segment) => measure(segment)),
  );

  test('gives corpus scores, differences and bands', () => {
    const expected = corpusScore(
      bleu,
      segments.map(({ outputs }) => outputs[0]),
      segments.map(({ references }) => references),
    );
    const { value, low, high } = evaluation.engines[0].scores.bleu;
    expect(value).toBe(expected);
    expect(low < value && value < high).toBe(true);
    expect(evaluation.comparisons).toMatchObject([
      { engine: 'best', baseline: 'tm', differences: { bleu: { value: expect.closeTo(100 - expected) } } },
    ]);
    expect(evaluation.bands.map(({ name, segments, engines }) => [name, segments, engines[0].scores.wer > 0])).toEqual([
      ['100', 2, false],
      ['85-94', 2, true],
      ['50-74', 1, true],
      ['new', 1, true],
    ]);
  });

  test.each([
    ['csv', ','],
    ['tsv', '\t'],
  ])('is exported as %s with no live formula', (format, delimiter) => {
    const { data } = Papa.parse(segmentTable(evaluation, format), { delimiter, header: true, skipEmptyLines: true });
    expect(data).toHaveLength(6);
    expect(data[0]).toMatchObject({ source: `'${segments[0].source}`, 'reference 2': "'-autre", 'best BLEU': '100' });
    expect(data[5]).toMatchObject({ match: '0', tm: 'tout autre chose', 'reference 2': '' });
  });
});
