import { describe, expect, test } from 'vitest';
import { into, opened, sourcesOf, translated } from '../../support/documents.ts';

const facts = (name: string, content: string | Uint8Array, options = {}) =>
  opened(name, content, options).units.map(({ key, source, note }) => [key, source.text, note]);

describe('YAML', () => {
  test('strings are offered with their paths and comments, and nothing else is', () => {
    const file = `en:
  # On the button
  save: &save Save # short
  again: *save
  size: 12
  shown: yes
  order: [:day, Month]
  pattern: !ruby/regexp /a b/
  home: https://example.com
  file: logo.png
`;
    expect(facts('en.yml', file)).toEqual([
      ['save', 'Save', 'On the button\nshort'],
      ['order.1', 'Month', undefined],
      ['file', 'logo.png', undefined],
    ]);
    expect(opened('en.yml', file).units[2].locked).toBe(true);
    expect(translated('en.yml', file, ['a: b', 'x, y'], into('no'))).toBe(
      file.replace('en:', '"no":').replace('Save', '"a: b"').replace('Month', '"x, y"'),
    );
  });

  test('a key that only looks like a language is kept', () => {
    expect(translated('form.yml', 'id:\n  label: Number\n', ['Numéro'])).toBe('id:\n  label: Numéro\n');
    expect(opened('de.yml', 'de:\n  a: Hallo\n').languages).toEqual({ source: 'de' });
  });

  test('a block stays one where it can hold the translation', () => {
    const file = 'a: | # why\n  One\n  two\n\nb: >-\n  Three\n  four\nc: |\n  Five\n';
    expect(sourcesOf('a.yml', file)).toEqual(['One\ntwo', 'Three four', 'Five']);
    expect(translated('a.yml', file, ['Un\n\n# deux', 'Trois\nquatre', ' Cinq'])).toBe(
      'a: | # why\n  Un\n\n  # deux\n\nb: >-\n  Trois\n\n  quatre\nc: " Cinq\\n"\n',
    );
  });

  const plural = 'en:\n  files:\n    zero: None\n    one: One file\n    other: "%{count} files"\n  next: Next\n';

  test('a plural has the forms of the target language', () => {
    expect(facts('en.yml', plural, into('ru')).slice(0, 5)).toEqual([
      ['files[zero]', 'None', undefined],
      ['files[one]', '%{count} files', 'For 1, 21, 31, 41, 51…'],
      ['files[few]', '%{count} files', 'For 2, 3, 4, 22, 23…'],
      ['files[many]', '%{count} files', 'For 0, 5, 6, 7, 8…'],
      ['files[other]', '%{count} files', undefined],
    ]);
    expect(translated('en.yml', plural, ['Нет', 'a', 'b', undefined, 'd'], into('ru'))).toBe(
      'ru:\n  files:\n    zero: Нет\n    one: "a"\n    few: "b"\n    many: "%{count} files"\n    other: "d"\n  next: Next\n',
    );
    expect(translated('en.yml', plural, ['なし', '件'], into('ja'))).toBe(
      'ja:\n  files:\n    zero: なし\n    other: "件"\n  next: Next\n',
    );
  });

  test('so has one in braces, and one whose `other` serves only fractions', () => {
    const flow = 'a: { one: file, other: files }';
    expect(translated('a.yml', flow, ['a', 'b', 'c', 'd'], into('pl'))).toBe(
      'a: { one: a, few: b, many: c, other: d }',
    );
    expect(translated('a.yml', flow, ['件'], into('ja'))).toBe('a: { other: 件 }');
    const polish = 'a:\n  one: plik\n  few: pliki\n  many: plików\n  other: pliku\n';
    expect(translated('a.yml', polish, ['file', 'files'], { languages: { source: 'pl', target: 'en' } })).toBe(
      'a:\n  one: file\n  other: files\n',
    );
  });

  test('what is broken or too deep is refused with its line', () => {
    expect(() => opened('a.yml', 'a: b\nc: "d\n')).toThrow(/a\.yml, line \d: the YAML is broken/);
    expect(() => opened('a.yml', '['.repeat(100_000))).toThrow(/nested more than 200 deep/);
    expect(sourcesOf('a.yml', `${'['.repeat(200)}Deep${']'.repeat(200)}`)).toEqual(['Deep']);
  });
});

describe('Java properties', () => {
  test('escapes, continuations and comments are read as Java reads them', () => {
    const file =
      '# Old\n\n! The title\na\\ b\\:c = \\ caf\\u00e9 \\\n    au lait\\\\\nd\\\n  e:One\\nTwo\nempty\n#_skip\nf Kept';
    expect(facts('a.properties', file)).toEqual([
      ['a b:c', ' café au lait\\', 'The title'],
      ['de', 'One\nTwo', undefined],
      ['f', 'Kept', undefined],
    ]);
    expect(opened('a.properties', file).units[2].locked).toBe(true);
    expect(() => opened('a.properties', '\na=C:\\users')).toThrow(/line 2: \\u is not followed/);
  });

  test('only a file that shows itself to be UTF-8 is written without escapes', () => {
    expect(translated('a.properties', 'a b', ['= é語'])).toBe('a \\= \\u00e9\\u8a9e');
    expect(translated('a.properties', 'a=é', [' é語'])).toBe('a=\\ é語');
    const latin = Buffer.from('a=café\nb=thé', 'latin1');
    expect(sourcesOf('a.properties', latin)).toEqual(['café', 'thé']);
    const written = opened('a.properties', latin).write([{ target: { text: '語', tags: [] }, status: 'draft' }]);
    expect(Buffer.from(written).toString('latin1')).toBe('a=\\u8a9e\nb=thé');
  });

  test('apostrophes are typed once, and doubled where MessageFormat reads them', () => {
    const file = "a=Can''t open {0}\nb=Can't open\nc=Use '{'{0}\nd={0,number} files";
    expect(sourcesOf('a.properties', file)).toEqual([
      "Can't open {0}",
      "Can't open",
      'Use <1/>{0}',
      '{0,number} files',
    ]);
    expect(translated('a.properties', file, ["L'ami '{0}'", "L'ami", "D'un <1/>{0}", "l'a d'{0,number}"])).toBe(
      "a=L''ami ''{0}''\nb=L'ami\nc=D''un '{'{0}\nd=l''a d''{0,number}",
    );
    expect(translated('a.properties', "a=Can't open {0}", ["L'ami {0}"])).toBe("a=L'ami {0}");
  });
});

describe('Apple strings', () => {
  const file =
    '/* Title */\n"a" = "Say \\"hi\\"\\n\\U00e9"; // Short\n/* No comment provided by engineer. */\nb = Two;\n"Three";';

  test('entries have their keys and comments, in UTF-16 with no mark too', () => {
    const expected = [
      ['a', 'Say "hi"\né', 'Title\nShort'],
      ['b', 'Two', undefined],
      ['Three', 'Three', undefined],
    ];
    expect(facts('a.strings', file)).toEqual(expected);
    expect(facts('a.strings', Buffer.from(file, 'utf16le'))).toEqual(expected);
  });

  test('a key is never changed', () => {
    expect(translated('a.strings', file, [undefined, 'De"\\\nux', 'Trois'])).toContain(
      'b = "De\\"\\\\\\nux";\n"Three" = "Trois";',
    );
    expect(() => opened('a.strings', '"a" = "b"\n"c" = "d";')).toThrow(/line 1: the entry is broken/);
  });
});

test('WebVTT offers only the text of cues', () => {
  const file = `WEBVTT Title
Language: en

STYLE
::cue { color: red }

NOTE Ann is angry

intro
00:01.000 --> 00:02.500 align:start
<v.loud Ann>Fish &amp; <c.x>chips</c><00:02.000> now

01:00:03.000 --> 01:00:04.000
- Yes.
- No.
`;
  const { units } = opened('a.vtt', file);
  expect(sourcesOf('a.vtt', file)).toEqual(['Fish & <1>chips</1><2/> now', 'Yes.', 'No.']);
  expect(units[0]).toMatchObject({ place: 'Cue intro', note: '00:01.000 → 00:02.500\nAnn is angry' });
  expect(units.map(({ limits }) => limits[0].cue.seconds)).toEqual([1.5, 1, 1]);
  expect(translated('a.vtt', file, [undefined, 'a --> b\n\n<i'])).toBe(
    file.replace('Language: en', 'Language: fr').replace('Yes.', 'a --&gt; b\n&lt;i'),
  );
  expect(() => opened('a.vtt', '1\n00:00:01,000 --> 00:00:02,000\nA')).toThrow(/is not WebVTT/);
});

test.each([
  ['a.properties', '', (value: string) => `k=${value}\n`, ''],
  ['a.strings', '', (value: string) => `"k" = "${value}";`, ''],
  ['a.resx', '<root>', (value: string) => `<data name="k"><value>${value}</value></data>`, '</root>'],
  ['a.xml', '<resources>', (value: string) => `<string name="k">${value}</string>`, '</resources>'],
])('in %s, the values that a program reads are locked', (name, open, entry, close) => {
  const values = ['Open', 'True', 'images/logo.png', 'com.acme.Main', '#ff0000', 'true'];
  const { units } = opened(name, open + values.map(entry).join('') + close);
  expect(units.filter(({ locked }) => !locked).map(({ source }) => source.text)).toEqual(['Open', 'True']);
});

test('in WebVTT, a line of spaces parts two cues, or else is part of one', () => {
  const cue = (second: number, text: string) => `00:0${second}.000 --> 00:0${second}.900\n${text}\n`;
  const file = `WEBVTT\n\n${cue(1, 'One')} \nsecond\n${cue(2, 'Two')} \nNOTE Hush\n\n${cue(3, ' \nThree')}\n${cue(4, 'Four')}`;
  expect(sourcesOf('a.vtt', file)).toEqual(['One', 'Two', 'Three', 'Four']);
  expect(translated('a.vtt', file, ['Un'])).toBe(file.replace('One', 'Un'));
});

test.each([
  ['a.INDD', 'IDML'],
  ['a.fodt', '.odt'],
  ['a.pages', '.docx'],
  ['a.7z', 'Unpack'],
])('%s is refused with the way to convert it', (name, way) => {
  expect(() => opened(name, 'x')).toThrow(way);
});
