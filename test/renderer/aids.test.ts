import { expect, test } from 'vitest';
import { fitted } from '../../src-renderer/screens/translate/aids/fitting.ts';
import { carriedOver } from '../../src-renderer/screens/translate/spelling/carry-over.ts';
import { nextTerm } from '../../src-renderer/screens/translate/terms/next-term.ts';

test.each([
  ['la portte rouje', ['portte', 'rouje']],
  ['Ouvrez la portte rouje', ['portte', 'rouje']],
  ['la portte très rouje', ['portte', 'rouje']],
  ['la porte rouje', ['rouje']],
  ['la portte roujes', ['portte']],
  ['autre chose', []],
])('in "%s" the marks stay on %j', (after, words) => {
  const ranges = [
    { start: 3, end: 9 },
    { start: 10, end: 15 },
  ];
  expect(carriedOver(ranges, 'la portte rouje', after).map(({ start, end }) => after.slice(start, end))).toEqual(words);
});

test('the next term is the first approved one that the target still needs', () => {
  const hit = (target, status = 'approved') => ({ ranges: [{}], terms: [{ target, status }] });
  const found = [hit('valve', 'forbidden'), hit('vanne'), hit('filtre')];
  expect(['', 'Vannes', 'vanne filtre'].map((typed) => nextTerm(found, typed).target)).toEqual([
    'vanne',
    'filtre',
    'vanne',
  ]);
});

test.each([
  ['Valve', '|', 'vanne', 'Vanne'],
  ['valve', '|', 'vanne', 'vanne'],
  ['An iPhone', '|', 'iPhone', 'iPhone'],
  ['The valve', 'La|est', 'vanne', ' vanne '],
  ['The appliance.', 'L’|.', 'appareil', 'appareil'],
  ['The file', '打开|。', '文件', '文件'],
])('for “%s”, words are fitted into “%s”', (source, target, words, expected) => {
  const [before, after] = target.split('|');
  expect(fitted(words, { source, before, after })).toBe(expected);
});
