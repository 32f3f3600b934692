import { describe, expect, test } from 'vitest';
import { opened, sourcesOf, translated, translation } from '../../support/documents.ts';
import { po, xliff12 } from './samples.ts';

describe('SRT', () => {
  const cue = (n: number, text: string) => `${n}\n00:00:0${n},000 --> 00:00:0${n},900 X1:1\n${text}\n`;

  test('a cue is one segment, whatever blank lines surround or break it', () => {
    const file = `${cue(1, '{\\an8}<i>One\ntwo</i>')}\n\n${cue(2, '♪')}${cue(3, '\n<b>A</b> b\n\n1984')}\n`;
    expect(sourcesOf('a.srt', file)).toEqual(['One\ntwo', '<1>A</1> b\n\n1984']);
    expect(opened('a.srt', file).units[1]).toMatchObject({
      whole: true,
      place: 'Cue 3',
      note: '00:00:03,000 → 00:00:03,900',
    });
  });

  test('a translation cannot end its cue, or start another', () => {
    const written = translated('a.srt', `${cue(1, 'One')}\n${cue(2, 'Two')}`, [`\nUn\n \n${cue(7, '<b>')}`]);
    expect(written.split('\n\n')).toHaveLength(2);
    expect(written).not.toContain('<b>');
    expect(sourcesOf('a.srt', written)).toEqual([`Un\n${cue(7, '<b>')}`.trim(), 'Two']);
  });

  test('broken times are named', () => {
    expect(() => opened('a.srt', `${cue(1, 'a')}\n2\n00:02 --> 00:03\nb`)).toThrow(/line 6: the times/);
    expect(() => opened('a.srt', 'Hello')).toThrow(/is not SRT/);
  });
});

describe('JSON', () => {
  const keyed = (name: string, value: object) =>
    opened(name, JSON.stringify(value)).units.map(({ key, source, note }) => [key, source.text, note]);

  test('layout, order, numbers and comments are kept', () => {
    const file = '{ "2":"Two", // c\n\t"1" : [1.0, "One", "", "https://a.org",], "e": "\\u00e9" }';
    expect(translated('a.json', file, ['"Deux"\n', 'Été'])).toBe(
      file.replace('"Two"', '"\\"Deux\\"\\n"').replace('One', '\\u00c9t\\u00e9'),
    );
  });

  test('paths are ids, and a message’s description is its note', () => {
    expect(keyed('a.json', { a: { message: 'M', title: 'T' }, b: ['L'] })).toEqual([
      ['a.message', 'M', undefined],
      ['a.title', 'T', undefined],
      ['b.0', 'L', undefined],
    ]);
    const chrome = {
      hi: { message: 'Hi $U$', description: 'D', placeholders: { u: { content: '$1', example: 'Al' } } },
    };
    expect(keyed('messages.json', chrome)).toEqual([['hi', 'Hi $U$', 'D']]);
    const arb = { '@@locale': 'en', hi: 'Hi', '@hi': { description: 'D', type: 'text' } };
    expect(keyed('a.arb', arb)).toEqual([['hi', 'Hi', 'D']]);
    expect(JSON.parse(translated('a.arb', JSON.stringify(arb), ['Salut']))).toEqual({
      ...arb,
      '@@locale': 'fr',
      hi: 'Salut',
    });
  });

  test('a fault is named with its line', () => {
    expect(() => opened('a.json', '{\n"a": "b"\n"c": 1}')).toThrow(/line 3: .*comma expected/);
    expect(() => opened('a.json', '['.repeat(100_000))).toThrow(/nested more than 200/);
  });
});

describe('plain text', () => {
  test('paragraphs that are broken at a fixed width are joined, and broken again', () => {
    const paragraph = '  Open the tap slowly and wait until the water that comes\n  out of it is clear. Then close it.';
    const file = `Filling\n\n${paragraph}\n\n- a tap\n- a tank\n`;
    expect(sourcesOf('a.txt', file)).toEqual(['Filling', paragraph.trim().replace('\n ', ''), '- a tap', '- a tank']);
    const words = (count: number) => 'robinet '.repeat(count).trim();
    expect(translated('a.txt', file, [undefined, words(9)])).toBe(
      file.replace(paragraph, `  ${words(7)}\n  ${words(2)}`),
    );
  });

  test('a list of long strings stays one unit a line', () => {
    const lines = [
      'cannot open the file because another program has locked it',
      'unable to read the settings of the user who is logged in',
    ];
    expect(sourcesOf('a.txt', lines.join('\n'))).toEqual(lines);
  });
});

describe.each([
  ['a.xlf', (name) => xliff12('<trans-unit id="1"><source>café</source></trans-unit>').replace('UTF-8', name)],
  ['a.po', (name) => po('msgid "café"\nmsgstr ""\n').replace('UTF-8', name)],
  ['a.html', (name) => `<meta http-equiv="Content-Type" content="text/html; charset=${name}"><p>café`],
])('the encoding of %s', (name, declaring) => {
  test.each([
    ['ISO-8859-1', 'thé', 'ISO-8859-1'],
    ['ISO-8859-1', 'cœur', 'UTF-8'],
    ['windows-1252', 'cœur', 'windows-1252'],
    ['windows-1252', 'чай', 'UTF-8'],
  ])('%s with %s is written as %s', (declared, text, expected) => {
    const bytes = opened(name, Buffer.from(declaring(declared), 'latin1')).write([translation(text)]);
    expect(Buffer.from(bytes).toString('latin1')).toContain(expected);
    const [{ source, target = source }] = opened(name, bytes).units;
    expect(target.text).toBe(text);
  });

  test('a wrong declaration is believed until it is overridden, and is then put right', () => {
    const bytes = Buffer.from(declaring('UTF-8'), 'latin1');
    expect(() => opened(name, bytes)).toThrow(/not valid UTF-8/);
    const written = opened(name, bytes, { encoding: 'windows-1252' }).write([translation('thé')]);
    expect(opened(name, written).encoding).toBe('windows-1252');
    expect(() => opened(name, declaring('martian'))).toThrow(/unknown encoding "martian"/);
  });
});

test('plain text that outgrows its encoding says so with a byte-order mark', () => {
  expect(translated('a.txt', Buffer.from('thé\ncafé', 'latin1'), ['чай'], { encoding: 'latin1' })).toBe(
    '\uFEFFчай\ncafé',
  );
});
