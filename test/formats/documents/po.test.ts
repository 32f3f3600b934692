import fc from 'fast-check';
import { po as gettext } from 'gettext-parser';
import { expect, test } from 'vitest';
import { pluralNumbers } from '../../../src-main/formats/documents/po/plural-forms.ts';
import { pluralFormsOf } from '../../../src-main/formats/documents/po/plural-rules.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { into, opened, sourcesOf, translated, trickyText } from '../../support/documents.ts';
import { po } from './samples.ts';

const french = (entries: string) => po(entries, 'Language: fr');
const FILES = 'msgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n';

test('contexts and comments are shown, and obsolete entries are not', () => {
  const file = french(
    '#~ msgid "Old"\n#~ msgstr "Vieux"\n\n# Mine\n#. A verb\n#: a.c:1\nmsgctxt "menu"\nmsgid "Op" "en \\303\\251"\nmsgstr "Ouvrir"\n',
  );
  expect(opened('a.po', file).units).toMatchObject([
    {
      source: { text: 'Open é' },
      key: 'menu',
      note: 'Context: menu\nMine\nA verb\nUsed in a.c:1',
      status: 'confirmed',
    },
  ]);
});

test('a draft is fuzzy, and confirming clears the flag and the earlier original', () => {
  const [fuzzy, clear] = [
    '#, fuzzy, c-format\n#| msgid "z"\nmsgid "a"\nmsgstr "b"\n',
    '#, c-format\nmsgid "a"\nmsgstr "b"\n',
  ];
  expect(translated('a.po', french(fuzzy), ['b'])).toBe(french(clear));
  expect(translated('a.po', french(clear), [['b', { status: 'draft' }]])).toBe(
    french(clear.replace('#,', '#, fuzzy,')),
  );
  expect(translated('a.po', french('msgid "a"\nmsgstr ""'), [['b', { status: 'draft' }]])).toBe(
    french('#, fuzzy\nmsgid "a"\nmsgstr "b"'),
  );
});

test('a translation begins and ends with a line break exactly if its original does', () => {
  const file = french('msgid "a\\n"\nmsgstr ""\n\nmsgid "b"\nmsgstr ""\n');
  expect(sourcesOf('a.po', file)).toEqual(['a', 'b']);
  expect(translated('a.po', file, ['x', '\ny\n'])).toBe(
    french('msgid "a\\n"\nmsgstr "x\\n"\n\nmsgid "b"\nmsgstr "y"\n'),
  );
});

test('a template takes the plural forms, the language and a charset', () => {
  const template = po(FILES, 'Language: ', 'Plural-Forms: nplurals=INTEGER; "\n"plural=EXPRESSION;').replace(
    'UTF-8',
    'CHARSET',
  );
  expect(opened('a.pot', template, into('pl')).units.map(({ source, note }) => [source.text, note])).toEqual([
    ['One file', 'For 1'],
    ['%d files', 'For 2, 3, 4, 22, 23…'],
    ['%d files', 'For 0, 5, 6, 7, 8…'],
  ]);
  expect(translated('a.pot', template, ['a', 'b', 'c'], into('pl'))).toBe(
    po(
      'msgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "c"\n',
      'Language: pl',
      `Plural-Forms: ${pluralFormsOf('pl')}`,
    ),
  );
  // The first form of Russian is also that of 21.
  expect(sourcesOf('a.pot', template, into('ru'))).toEqual(['%d files', '%d files', '%d files']);
  expect(sourcesOf('a.pot', template, into('ja'))).toEqual(['%d files']);
});

test('a catalog’s own rule is believed, and an entry that lacks a form is fuzzy', () => {
  const file = po(FILES, 'Language: fr', 'Plural-Forms: nplurals=3; plural=n==0 ? 0 : !(n-1) ? 1 : 2;');
  expect(sourcesOf('a.po', file)).toEqual(['%d files', 'One file', '%d files']);
  expect(translated('a.po', file, ['a'])).toContain('#, fuzzy\nmsgid "One file"');
});

test('a catalog with no header gets one', () => {
  const { headers } = gettext.parse(translated('a.po', FILES, ['é', 'és'], into('pt-BR')));
  expect(headers).toMatchObject({ Language: 'pt_BR', 'Plural-Forms': 'nplurals=2; plural=(n > 1);' });
});

test.each('ar be bs cs cy de fa fr ga gd hi hr is ja ko lt lv mk pl pt-BR pt-PT ru sk sl sr tr uk vi zh-TW'.split(' '))(
  'the plural forms of %s part the numbers from 1 as Unicode does',
  (language) => {
    const rules = new Intl.PluralRules(language);
    const forms = pluralNumbers(pluralFormsOf(language)).map(
      (numbers) => new Set(numbers.filter(Boolean).map((n) => rules.select(n))),
    );
    // Latvian's catalogs keep a form for 0 alone, where Unicode adds the tens and teens to it.
    if (language !== 'lv') expect(forms.filter(({ size }) => size > 1)).toEqual([]);
    expect(forms.length).toBeLessThanOrEqual(rules.resolvedOptions().pluralCategories.length);
  },
);

test('another parser reads what is written, in lines of at most 79 columns', () => {
  const document = opened('a.po', french('msgid "a"\nmsgstr ""\n'));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(trickyText, fc.constantFrom(' ', ' ', ' \n', ' \t')), { maxLength: 30, size: 'max' }),
      (parts) => {
        const text = `a${parts.flat().join('')}z`;
        const written = Buffer.from(document.write([{ target: plainSegment(text), status: 'confirmed' }]));
        expect(gettext.parse(written).translations[''].a.msgstr).toEqual([text]);
        expect(written.toString()).not.toMatch(/.{80}/);
      },
    ),
  );
});

test.each([
  ['', /no msgid/],
  ['msgid "a"\nmsgstr "b', /line 2: .*not closed/],
  ['msgid "a"\n\nmsgid "b"\nmsgstr ""', /line 1: .*no msgstr/],
  ['<html>', /no known keyword/],
])('%j is refused', (content, message) => {
  expect(() => opened('a.po', content)).toThrow(message);
});

test('a copy of the original is untranslated if it is fuzzy, or if the catalog has nothing but copies', () => {
  const copy = (text: string) => `msgid "${text}"\nmsgstr "${text}"\n\n`;
  const statuses = (entries: string) => opened('a.po', french(entries)).units.map(({ status }) => status);
  expect(statuses(`${copy('OK')}#, fuzzy\n${copy('Open')}msgid "No"\nmsgstr "Non"\n`)).toEqual([
    'confirmed',
    'untranslated',
    'confirmed',
  ]);
  expect(statuses(copy('Open') + copy('Shut'))).toEqual(['untranslated', 'untranslated']);
  expect(translated('a.po', french(copy('Open') + copy('Shut')), ['Ouvrir'])).toContain('msgstr "Ouvrir"');
});
