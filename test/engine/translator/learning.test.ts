import { expect, test } from 'vitest';
import { linksByCompany } from '../../../src-main/engine/alignment/company-links.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, MANUAL } from '../../support/engine.ts';

test('the word before a named placeholder is translated as it was before that name', async () => {
  const engine = await engineOf([...MANUAL, ['in Paris', 'à Paris'], ['in May', 'en mai']]);
  engine.add(exampleOf(100, ['Open the door in %(place)s', 'Ouvrez la porte à %(place)s']));
  engine.add(exampleOf(101, ['Close the valve in %(year)s', 'Fermez la vanne en %(year)s']));
  const textOf = (source: string) => engine.translate(plainSegment(source), 'best').target.text;
  expect(textOf('Clean the filter in %(place)s')).toMatch(/ à %\(place\)s$/);
  expect(textOf('Clean the filter in %(year)s')).toMatch(/ en %\(year\)s$/);
});

test('two new words that keep turning up together are linked, in place of their stray links', async () => {
  const engine = await engineOf(MANUAL);
  engine.add(exampleOf(100, ['spouse list', 'liste conjoints']));
  engine.add(exampleOf(101, ['spouse chart', 'roue conjoints']));
  const straight: [number, number][] = [
    [0, 0],
    [1, 1],
  ];
  expect(linksByCompany(engine.base, engine.base.count - 1, straight)).toEqual([[0, 1]]);
  engine.remove(100);
  expect(linksByCompany(engine.base, engine.base.count - 1, straight)).toEqual(straight);
});
