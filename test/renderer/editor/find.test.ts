import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Finder } from '../../../src-renderer/screens/translate/editor/find/finder.ts';
import { occurrenceFinder } from '../../../src-renderer/screens/translate/editor/find/occurrences.ts';
import { replaced } from '../../../src-shared/replacing.ts';
import { marked, notation } from '../../support/markup.ts';

const query = (text, options = {}) => ({ text, sides: ['source', 'target'], ...options });

function finderOf() {
  const finder = new Finder({ source: 'en', target: 'fr' });
  const pairs = [
    ['Close the valves.', 'Fermez les vannes.'],
    ['The valve is closing.', 'L’été, la vanne se ferme\u00a0!'],
    ['Copy %s in the constructor', 'ሐኪሙ ልጁን አከመው'],
  ];
  finder.update(
    pairs.map(([source, target], at) => ({ id: at + 1, source, target })),
    [],
  );
  return finder;
}

test.each([
  ['valve closed', {}, [1, 2]],
  ['ete', {}, [2]],
  ["l'été", { wholeWords: true }, [2]],
  ['ferme !', {}, [2]],
  ['አከመው ሐኪሙ', {}, [3]],
  ['constructors', {}, [3]],
  ['constractor', {}, [3]],
  ['%s', {}, [3]],
  ['%d', {}, []],
  ['valve', { wholeWords: true }, [2]],
  ['Close', { matchesCase: true }, [1]],
  ['vanne', { sides: ['source'] }, []],
  ['vannes?\\.$', { isPattern: true }, [1]],
  ['closed', { replacement: '' }, []],
])('%s %o is found in %o', (text, options, ids) => {
  expect([...finderOf().find(query(text, options)).keys()]).toEqual(ids);
});

test('a word typed after the index was built is found in its other forms', () => {
  const finder = finderOf();
  finder.find(query('vanne'));
  finder.update([{ id: 1, source: '', target: 'Fermez le robinet.' }], [2]);
  expect(finder.find(query('robinets')).get(1).target).toEqual([{ start: 10, end: 17 }]);
  expect(finder.find(query('vannes')).size).toBe(0);
});

test('a broken pattern is named', () => {
  expect(() => finderOf().find(query('(a', { isPattern: true }))).toThrow('not valid: unterminated group');
});

const replace = (written, text, replacement, options = {}) => {
  const segment = marked(written);
  return replaced(segment, occurrenceFinder(query(text, { replacement, ...options }))(segment.text));
};

test.each([
  ['Vanne, VANNE, <1>vanne</1>', 'vanne', 'robinet', {}, 'Robinet, ROBINET, <1>robinet</1>'],
  ['Iphone', 'iphone', 'iPhone', {}, 'iPhone'],
  ['la <1>vanne</1> ici', 'la vanne', 'le robinet', {}, 'le <1>robinet</1> ici'],
  ['5 kg', '(\\d) kg', '$1\u00a0kg $$', { isPattern: true }, '5\u00a0kg $'],
  ['été réglé', '\\b(\\w+)\\b', '[$1]', { isPattern: true }, '[été] [réglé]'],
  ['a-b', '\\-', '$5\\t', { isPattern: true }, 'a$5\tb'],
  ['a.b', '.', '$&', {}, 'a$&b'],
])('in %s, %s becomes %s', (written, text, replacement, options, result) => {
  expect(notation(replace(written, text, replacement, options))).toBe(result);
});

test('replacing gives the text of replaceAll, with every tag, in order', () => {
  const parts = fc.array(fc.constantFrom('a', 'b', 'c', '<1>', '</1>', '<2/>'), { maxLength: 12 });
  fc.assert(
    fc.property(
      parts,
      fc.constantFrom('a', 'ab', 'aba'),
      fc.constantFrom('', 'x', 'xyzw'),
      (all, text, replacement) => {
        const before = marked(all.join(''));
        const after = replace(all.join(''), text, replacement);
        expect(after.text).toBe(before.text.replaceAll(text, replacement));
        expect(after.tags.map(({ code }) => code)).toEqual(before.tags.map(({ code }) => code));
        expect(marked(notation(after))).toEqual(after);
      },
    ),
  );
});
