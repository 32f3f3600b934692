import { expect, test } from 'vitest';
import { TermLookup } from '../../../src-main/engine/proofing/terms/term-lookup.ts';

const TERMS = [
  ['safety valve', 'soupape de sûreté'],
  ['valve', 'vanne'],
  ['battery', 'pile', 'Not the valve one'],
  ['summer', 'été'],
  ['folder', '文件夹'],
  ['C++', 'C++'],
].map(([source, target, note], at) => ({ id: at + 1, source, target, note, status: 'approved' }));

function searcher(terms = TERMS) {
  const index = new TermLookup({ source: 'en', target: 'fr' });
  index.setTerms(terms);
  const find = (query) => index.find({ query, offset: 0, limit: 10 }).terms.map(({ source }) => source);
  return { index, find };
}

test.each([
  ['valve', ['valve', 'safety valve', 'battery']],
  ['batteries', ['battery']],
  ['soup saf', ['safety valve']],
  ['ETE', ['summer']],
  ['soupappe', ['safety valve']],
  ['文件', ['folder']],
  ['++', ['C++']],
  ['title:* -x^', []],
  ['constructor __proto__', []],
])('%s finds %j', (query, sources) => expect(searcher().find(query)).toEqual(sources));

test('after changes it answers as a new index would', () => {
  const { index, find } = searcher();
  find('valve');
  const changed = [
    ...TERMS.slice(2),
    { ...TERMS[1], target: 'robinet' },
    { ...TERMS[0], id: 9, source: 'constructor' },
  ];
  index.setTerms(changed);
  for (const query of ['', 'valve', 'vanne', 'robinets', 'constructor']) {
    expect(find(query)).toEqual(searcher(changed).find(query));
  }
  expect([find('robinets'), find('vanne'), find('constructor')]).toEqual([['valve'], [], ['constructor']]);
});
