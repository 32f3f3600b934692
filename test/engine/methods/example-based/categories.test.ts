import { describe, expect, test } from 'vitest';
import { alignedExample } from '../../../../src-main/engine/lookup/alignments.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { aligned, alignedEngine } from '../../../support/aligned.ts';
import { engineOf, workedExample } from '../../../support/engine.ts';
import { categoryWith, NESTED } from '../../models/categories/memory.ts';

const categoryPieces = ({ spans }) => spans.filter(({ origin }) => origin === 'category');

describe.each(['ebmt', 'best'])('%s', (name) => {
  const suggest = (engine, text: string) => engine.translate(plainSegment(text), name);

  test('a member takes the place of another, wherever the target has that', async () => {
    const engine = await engineOf(workedExample('doctor-am'));
    const suggestion = suggest(engine, 'The doctor treated the child.');
    expect(suggestion.target.text).toBe('ሐኪሙ ልጁን አከመው ።');
    expect(categoryPieces(suggestion)).toMatchObject([
      { text: ' ልጁን', category: categoryWith(engine, 'child').id, examples: [4] },
    ]);
  });

  test('a structure matches where the input has a nested member and the example a plain one', async () => {
    const engine = await alignedEngine(NESTED);
    const suggestion = suggest(engine, 'they gave the white chair up .');
    expect(suggestion.target.text).toBe('ils ont abandonné la chaise blanche .');
    const pieces = categoryPieces(suggestion);
    expect(pieces.map(({ category }) => category)).toEqual(
      ['everything else', 'chair', 'green'].map((member) => categoryWith(engine, member).id),
    );
    for (const { text, examples } of pieces) {
      expect(examples).not.toEqual([]);
      for (const id of examples) expect(alignedExample(engine.models, id).target.text).toContain(text.trim());
    }
  });

  test('a removed example yields no member', async () => {
    const engine = await engineOf(workedExample('doctor-es'));
    engine.remove(4);
    expect(suggest(engine, 'The doctor treated the child.').target.text).not.toContain('niño');
    expect(categoryWith(engine, 'child')).toBeUndefined();
    expect(engine.models.categories.catalogue.find('niño')).toEqual([]);
  });

  test('a switched-off example yields no template', async () => {
    const engine = await alignedEngine(NESTED);
    engine.setCollections([{ id: 1, enabled: false, penalty: 0 }]);
    expect(suggest(engine, 'they gave the white chair up .').target.text).toBe('they gave the white chair up .');
    expect(engine.models.categories.catalogue.find('')).toEqual([]);
  });
});

test('a category likes the company and the order that its members have kept', async () => {
  const engine = await alignedEngine(NESTED);
  const liking = (text: string, feature: string) =>
    engine.translate(plainSegment(text), 'ebmt').features.find(({ name }) => name === feature).value;
  for (const feature of ['category by jump', 'category by category before'])
    expect(liking('we sell the white chair .', feature)).toBeGreaterThan(Math.max(liking('chair sell', feature), 0));
});

test('habits count for the rare words of a large memory, and not for its common ones', async () => {
  const line = (at: number) => Array.from({ length: 20 }, (_, place) => ((at >> place) & 1) + 2 * (place % 2));
  const links = line(0).map((_, place) => `${place}-${place}`);
  const side = (at: number, words: string[]) => line(at).map((word) => words[word]);
  const common = Array.from({ length: 21_000 }, (_, at) =>
    aligned(
      [side(at, ['ping', 'pong', 'tick', 'tock']), side(at, ['pim', 'pam', 'tic', 'tac']), links]
        .map((parts) => parts.join(' '))
        .join(' | '),
    ),
  );
  const engine = await alignedEngine([...NESTED, ...common]);
  const liking = (text: string) =>
    engine.translate(plainSegment(text), 'ebmt').features.find(({ name }) => name === 'category by jump')?.value ?? 0;
  expect(liking('we sell the white chair .')).toBeGreaterThan(0);
  expect(liking('tick tick ping pong')).toBe(0);
});
