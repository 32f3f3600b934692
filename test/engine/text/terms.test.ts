import { expect, test } from 'vitest';
import { Termbase } from '../../../src-main/engine/text/terms.ts';

const terms = new Termbase(
  ['valve', 'safety valve', 'tap', 'battery'].map((source) => ({ source, target: 'x', status: 'approved' })),
);
const found = (text) => terms.find(text.split(' ')).map(({ term, start, end }) => `${term.source} ${start}-${end}`);

test('terms are found in inflected forms, and the longest wins', () => {
  expect(found('the safety valves and one valve')).toEqual(['safety valve 1-3', 'valve 5-6']);
  expect(found('two taps and batteries')).toEqual(['tap 1-2', 'battery 3-4']);
});

test('words that only start alike are no forms of a term', () => {
  expect(found('value tapping battle')).toEqual([]);
});
