import { expect, test } from 'vitest';
import { distinctNames, portableName } from '../../src-main/formats/file-names.ts';

test.each([
  ['Été 2027 (final).docx', 'Été 2027 (final).docx'],
  ['Q3: plan?\r\nnew.docx', 'Q3_ plan_new.docx'],
  ['..\\..\\a/b.txt', '.._.._a_b.txt'],
  ['..', '._'],
  ['', '_'],
  ['AUX.txt', '_AUX.txt'],
  ['a\u202etxt.exe', 'a_txt.exe'],
  [`${'語'.repeat(200)}.txt`, `${'語'.repeat(78)}.txt`],
])('%j is saved as %j', (name, expected) => {
  expect(portableName(name)).toBe(expected);
});

test('names that come to be alike get a number', () => {
  expect(distinctNames(['a:b.txt', 'A?b.txt', 'a_b (2).txt'])).toEqual(['a_b.txt', 'A_b (2).txt', 'a_b (2) (2).txt']);
});
