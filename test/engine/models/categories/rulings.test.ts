import { expect, test } from 'vitest';
import { alignedEngine } from '../../../support/aligned.ts';
import { engineOf, translate, workedExample } from '../../../support/engine.ts';
import { categoryWith, NESTED, sourcesOf } from './memory.ts';

const NOUNS = ['car', 'chair', 'door', 'house', 'table'];

/** Makes the rulings in turn, each on the category of a member, and gives the engine and one trained afresh. */
async function ruled(...requests: [member: string, request: (engine) => object][]) {
  const engine = await alignedEngine(NESTED);
  const rulings = [];
  for (const [member, request] of requests) {
    rulings.push(engine.models.categories.catalogue.draft(categoryWith(engine, member).id, request(engine)));
    engine.setCategoryRulings(rulings);
  }
  const retrained = await alignedEngine(NESTED.toReversed().toSpliced(-3, 1));
  retrained.setCategoryRulings(JSON.parse(JSON.stringify(rulings)));
  return [engine, retrained];
}

test('a name is found by its words, a beginning or a slip', async () => {
  for (const engine of await ruled(['green', () => ({ kind: 'name', name: 'Couleurs d’été' })])) {
    expect(categoryWith(engine, 'blue').name).toBe('Couleurs d’été');
    for (const query of ['ÉTÉ', 'coul', 'coulers', 'blanche'])
      expect(engine.models.categories.catalogue.find(query)[0].name).toBe('Couleurs d’été');
  }
});

test('the search takes any script, and its own syntax as text', async () => {
  const engine = await engineOf(workedExample('doctor-am'));
  expect(engine.models.categories.catalogue.find('ልጁ').map(({ id }) => id)).toEqual([categoryWith(engine, 'child').id]);
  expect(engine.models.categories.catalogue.find('name:zebra^2 +~')).toEqual([]);
});

test('merged categories are one', async () => {
  const merge = (engine) => ({ kind: 'merge', other: categoryWith(engine, 'paint').id });
  for (const engine of await ruled(['car', merge]))
    expect(sourcesOf(engine)).toContainEqual([...NOUNS, 'paint', 'sell'].sort());
});

test('members that are split off make a category that can be ruled on in turn', async () => {
  const members = [
    { source: 'Table', target: 'table' },
    { source: 'chair', target: 'chaise' },
  ];
  const engines = await ruled(
    ['car', () => ({ kind: 'split', members })],
    ['chair', () => ({ kind: 'name', name: 'Furniture' })],
  );
  for (const engine of engines) {
    expect(sourcesOf(engine)).toContainEqual(['car', 'door', 'house']);
    expect(categoryWith(engine, 'table')).toMatchObject({ name: 'Furniture', size: 2 });
  }
});

test('a nested member is found again after training', async () => {
  const nested = ({ source }) => /⟨.*⟨/.test(source);
  const split = (engine) => ({ kind: 'split', members: categoryWith(engine, 'nothing').members.filter(nested) });
  for (const engine of await ruled(['nothing', split]))
    expect(categoryWith(engine, 'nothing').members.filter(nested)).toEqual([]);
});

test('a member that the memory has never seen takes its place in templates', async () => {
  const members = [{ source: 'light grey', target: 'gris clair' }];
  for (const engine of await ruled(['green', () => ({ kind: 'extend', members })]))
    expect(translate(engine, 'we paint the light grey door .')).toBe('nous peignons la porte gris clair .');
});

test('a rejected category is neither listed nor used', async () => {
  for (const engine of await ruled(['car', () => ({ kind: 'reject' })])) {
    expect(categoryWith(engine, 'chair')).toBeUndefined();
    const { spans } = engine.translate({ text: 'we paint the white chair .', tags: [] }, 'ebmt');
    expect(spans.find(({ text }) => text.includes('chaise')).origin).not.toBe('category');
  }
});

test('a ruling that makes no sense is refused with the reason', async () => {
  const engine = await alignedEngine(NESTED);
  const { id, members } = categoryWith(engine, 'car');
  const refusal = (request) => () => engine.models.categories.catalogue.draft(id, request);
  expect(refusal({ kind: 'merge', other: id })).toThrow('with itself');
  expect(refusal({ kind: 'merge', other: 999 })).toThrow('no category 999');
  expect(refusal({ kind: 'split', members })).toThrow('at least one member');
  expect(refusal({ kind: 'split', members: [{ source: 'green', target: 'verte' }] })).toThrow('not a member');
  expect(refusal({ kind: 'extend', members: [{ source: 'Car', target: 'voiture' }] })).toThrow('already');
  expect(refusal({ kind: 'extend', members: [{ source: '...', target: 'x' }] })).toThrow('plain words');
});
