import { describe, expect, test } from 'vitest';
import { alignedExample } from '../../../../src-main/engine/lookup/alignments.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { alignedEngine } from '../../../support/aligned.ts';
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
