import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSeg, writeSeg } from '../../src-main/formats/tmx/inline.ts';
import { parseElement } from '../../src-main/formats/xml/element.ts';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { imported, tmx, tu } from '../support/importing.ts';

const places = ({ tags }) => tags.map(({ kind, id, at }) => `${kind} ${id} @${at}`);

test('tags correspond across the sides by x, or else by their code', async () => {
  const b = (i) => [`<bpt i="${i}">&lt;b&gt;</bpt>`, `<ept i="${i}">&lt;/b&gt;</ept>`];
  const body = tu(`${b(1).join('red')} car<ph x="7"/><it pos="end">}</it>`, `<ph x="7"/>auto ${b(2).join('rouge')}`);
  const [{ source, target }] = (await imported('a.tmx', tmx(body))).examples;
  expect(places(source)).toEqual(['open 1 @0', 'close 1 @3', 'empty 2 @7', 'empty 3 @7']);
  expect(places(target)).toEqual(['empty 2 @0', 'open 1 @5', 'close 1 @10']);
});

test('tags, dates, authors, notes, properties and contexts survive out and in', async () => {
  const seg = '<hi type="b">A &amp; <hi>B</hi></hi>&#13;\n<ph x="1" type="image">&lt;img alt="<sub>C</sub>"&gt;</ph>';
  const attributes =
    'tuid="7" creationdate="20200102T030405Z" creationid="a&quot;b" changedate="20210102T030405Z" changeid="c"';
  const extra = '<note>n &lt;1&gt;</note><prop type="x-client">Acme</prop><prop type="prev">Before &amp; so</prop>';
  const first = await imported('a.tmx', tmx(tu(seg, ' D ', { attributes, extra })));
  expect(first.examples[0].metadata).toEqual({
    createdAt: Date.UTC(2020, 0, 2, 3, 4, 5),
    createdBy: 'a"b',
    changedAt: Date.UTC(2021, 0, 2, 3, 4, 5),
    changedBy: 'c',
    notes: ['n <1>'],
    properties: [
      ['tmx:tuid', '7'],
      ['x-client', 'Acme'],
      ['prev', 'Before & so'],
    ],
    contexts: [{ before: 'Before & so' }],
  });
  const file = `${first.memory}.tmx`;
  await exportMemory({ memory: first.memory, file });
  expect(readFileSync(file, 'utf8')).toContain(`<seg>${seg}</seg>`);
  expect((await imported('b.tmx', readFileSync(file))).examples).toEqual(first.examples);
});

test('tags of any other format become native code in their places', () => {
  const code = fc.oneof(fc.string(), fc.constantFrom('<b>', '<ph id="1">x</ph>', '<bpt i="1">', '</hi>', '<it/>'));
  fc.assert(
    fc.property(fc.array(fc.string(), { minLength: 4, maxLength: 4 }), code, code, code, (texts, ...codes) => {
      const at = (n) => texts.slice(0, n).join('').length;
      const tags = [
        { kind: 'open', id: 1, at: at(1), code: codes[0] },
        { kind: 'empty', id: 2, at: at(2), code: codes[1] },
        { kind: 'close', id: 1, at: at(3), code: codes[2] },
      ];
      const back = readSeg(parseElement(`<seg>${writeSeg({ text: texts.join(''), tags })}</seg>`), new Map());
      expect([back.text, places(back)]).toEqual([texts.join(''), places({ tags })]);
    }),
  );
});

test("the translation's dates stand in for the unit's", async () => {
  const body = tu('a', 'b').replace('xml:lang="fr"', 'lang="FR" changeid="m" changedate="20240302T051308Z"');
  const [{ metadata }] = (await imported('a.tmx', tmx(body))).examples;
  expect(metadata).toEqual({ changedBy: 'm', changedAt: Date.UTC(2024, 2, 2, 5, 13, 8) });
});

test('control characters are mended wherever the file is cut into chunks', async () => {
  const body = Array.from({ length: 400 }, (_, n) => tu(`${n}${'&#x1E;'.repeat(200)}`, 'a\x0Bb\x01&#9;')).join('\n');
  const { pairs, report } = await imported('a.tmx', `\n${tmx(body)}`);
  expect(pairs).toEqual(pairs.map((_, n) => [`${n}${'\u2011'.repeat(200)}`, 'a\nb\t']));
  expect(report.warnings).toMatchObject([
    { count: 400 * 202, places: ['a.tmx, line 3', 'a.tmx, line 4', 'a.tmx, line 5'] },
  ]);
});

test.each([
  ['', /not TMX: it is empty/],
  ['just words', /not TMX/],
  [tmx(tu('a</b>', 'b')), /line 2: the XML is broken/],
  [`<!DOCTYPE tmx [<!ENTITY e "x">]>${tmx(tu('&e;', 'b'))}`, /line 2: an & opens no entity/],
  [tmx(tu('R&D', 'b')), /<seg> of line 2.*stray &/],
  [tmx(tu('<hi>'.repeat(300), 'b')), /nested more than 200/],
  [tmx(tu('a'.repeat(10_200_000), 'b')), /line 2: an entry is over/],
])('broken file %# is refused with its cause', async (content, message) => {
  await expect(imported('a.tmx', content)).rejects.toThrow(message);
});
