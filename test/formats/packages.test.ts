import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { TradosPackage } from '../../src-main/formats/packages/trados.ts';
import { Archive, MAX_ENTRIES } from '../../src-main/formats/zip/archive.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { opened } from '../support/documents.ts';
import { DUE, tradosPackage, unzip, zip } from '../support/packages.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { SAMPLES } from './documents/samples.ts';

const EN_FR = { source: 'en', target: 'fr' };
const archive = (bytes: Uint8Array, language = 'en') => new Archive(bytes, 'a.zip', language);
const trados = (bytes: Uint8Array) => new TradosPackage(archive(bytes), EN_FR);

/** Puts other bytes of the same length in the place of a name. */
const renamed = (bytes: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll(from, to), 'latin1');

/** Changes a field of the first entry's record in the central directory. */
function withField(bytes: Uint8Array, offset: number, value: number, size: number) {
  const copy = Buffer.from(bytes);
  copy.writeUIntLE(value, copy.indexOf('PK\x01\x02') + offset, size);
  return copy;
}

describe('an archive', () => {
  test.each([
    '../a.txt',
    'a/../../b.txt',
    '/etc/a.txt',
    'C:\\a.txt',
    'c:a.txt',
    '..\\a.txt',
    '\\\\host\\a',
    '.. /a',
    '../d/',
  ])('with the name %s is refused', (name) =>
    expect(() => archive(zip({ 'a.txt': 'A', [name]: '' }))).toThrow(/leads outside/),
  );

  test('with one path twice is refused, however it is spelled', () => {
    expect(() => archive(zip({ 'a/b.txt': '1', 'a\\b.txt': '2' }))).toThrow('a/b.txt twice');
    expect(() => archive(renamed(zip({ 'a.txt': '1', 'b.txt': '2' }), 'b.txt', 'a.txt'))).toThrow('a.txt twice');
  });

  test('neither reads a link nor hands it on', () => {
    const link = [Buffer.from('../secret'), { os: 3, attrs: 0o120777 * 2 ** 16 }] as never;
    const read = archive(zipSync({ 'link.txt': link, 'a.txt': Buffer.from('A') }));
    expect(read).toMatchObject({ files: [{ path: 'a.txt' }], warnings: ['link.txt is a link, and is left out.'] });
    expect(unzip(read.write(new Map()))).toEqual({ 'a.txt': 'A' });
  });

  test.each([
    ['en', 'caf\x82.txt', 'café.txt'],
    ['ja', '\x95\x5c\x8e\x86.txt', '表紙.txt'],
    ['ru', '\xaf\xab\xa0\xad.txt', 'план.txt'],
  ])('reads an old name in %s, and writes its bytes back', (language, raw, path) => {
    const read = archive(renamed(zip({ 'name.txt': 'A', 'é.txt': 'B' }), 'name.txt', raw), language);
    expect(read.files.map((file) => file.path)).toEqual([path, 'é.txt']);
    expect(unzip(read.write(new Map([[0, Buffer.from('New')]])))).toEqual({ [raw]: 'New', 'é.txt': 'B' });
  });

  test('keeps to its limits, whatever it says of its sizes', () => {
    const one = zip({ 'a.txt': 'A'.repeat(9999) });
    const readFirst = (bytes: Uint8Array) => archive(bytes).read(archive(bytes).files[0]);
    expect(() => readFirst(withField(one, 24, 2e9, 4))).toThrow(/more than 1,000 MB/);
    expect(() => readFirst(withField(one, 24, 10, 4))).toThrow(/damaged/);
    expect(() => archive(withField(one, 8, 1, 2))).toThrow(/password/);
    expect(() => archive(one.subarray(0, -30))).toThrow(/damaged/);
    expect(() => archive(zip({ [`${'a/'.repeat(60)}b`]: '' }))).toThrow(/50 folders deep/);
    const many = Object.fromEntries(Array.from({ length: MAX_ENTRIES + 1 }, (_, n) => [`f${n}`, new Uint8Array()]));
    expect(() => archive(zipSync(many, { level: 0 }))).toThrow(/more than 10,000 files/);
  });
});

describe('a Trados package', () => {
  test('gives the language that fits, and asks where none does or several do', () => {
    expect(trados(tradosPackage()).choose(EN_FR)).toBe('fr-FR');
    const french = trados(tradosPackage({ targets: ['fr-FR', 'fr-CA'] }));
    expect(() => french.choose(EN_FR)).toThrow(/fr-FR.*fr-CA.*Choose one/);
    expect(french.choose({ source: 'en', target: 'fr-CA' })).toBe('fr-CA');
    expect(french.choose(EN_FR, 'FR-ca')).toBe('fr-CA');
    expect(() => french.choose(EN_FR, 'de')).toThrow(/not de/);
    expect(() => trados(tradosPackage({ source: 'de-DE' })).choose(EN_FR)).toThrow(/not from English to French/);
  });

  test('tells its deadline, instructions and other files, for one language', () => {
    const more = { 'Tm/Main.sdltm': '', 'Tm/pl-PL/Polish.sdltm': '' };
    expect(trados(tradosPackage({ more })).facts('fr-FR')).toMatchObject({
      deadline: DUE,
      instructions: 'Keep product names.\n\nNote for fr-FR.',
      warnings: [],
      files: [
        { path: 'en-US/Guide.pdf', role: 'reference' },
        { path: 'Termbases/Terms.sdltb', role: 'termbase', fault: expect.stringContaining('TBX') },
        { path: 'Tm/Main.sdltm', role: 'memory' },
      ],
    });
  });

  test('goes back with one language, and a manifest that names only what is there', () => {
    const read = trados(tradosPackage({ more: { 'Tm/Main.sdltm': '' } }));
    const [{ entry, name }] = read.work('fr-FR');
    expect(name).toBe('web/a.docx.sdlxliff');
    const written = read.write('fr-FR', new Map([[entry, Buffer.from('Done')]]));
    const { 'Taps.sdlproj': manifest, ...files } = unzip(written);
    expect(files).toEqual({
      'en-us/web/a.docx.sdlxliff': expect.stringContaining('Open the tap.'),
      'fr-fr/web/a.docx.sdlxliff': 'Done',
      'en-US/Guide.pdf': '%PDF-1.4\nguide',
    });
    expect([...unzipSync(written)['Taps.sdlproj'].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(manifest).toMatch(/Guid="project" PackageGuid="package" .*PackageType="ReturnPackage">\r\n/);
    expect(manifest).toMatch(/Size="4" PhysicalPath="fr-FR.*?FileTimeStamp="(?!2020)[^"]*\.\d{7}Z"/);
    expect(manifest).toContain('TaskGuid="task-fr-FR"');
    expect(manifest).not.toMatch(/-pl-PL|Termbase|sdltm|AutomaticTask|Reports/);
    expect(trados(written).targets).toEqual(['fr-FR']);
  });

  test('is refused without its manifest or a work file', () => {
    expect(() => trados(zip({ 'a.txt': '' }))).toThrow(/no manifest/);
    const { 'fr-fr/web/a.docx.sdlxliff': _, ...rest } = unzipSync(tradosPackage());
    expect(() => trados(zip(rest)).work('fr-FR')).toThrow(/lacks fr-FR/);
  });
});

test('an MQXLZ file changes in its document alone', () => {
  const bytes = zip({ 'document.mqxliff': SAMPLES['d.mqxliff'], 'skeleton.xml': '<skeleton/>' });
  const document = opened('a.mqxlz', bytes);
  expect(document.units).toMatchObject([{ source: { text: 'A café' }, place: 'a' }]);
  expect(Buffer.from(document.write([])).equals(bytes)).toBe(true);
  expect(unzip(document.write([{ target: plainSegment('Un café'), status: 'confirmed' }]))).toEqual({
    'document.mqxliff': expect.stringContaining('>Un café</target>'),
    'skeleton.xml': '<skeleton/>',
  });
  expect(() => opened('a.mqxlz', zip({ 'skeleton.xml': '' }))).toThrow(/no memoQ document/);
});

describe('a refusal names the way to convert, and no encoding', () => {
  const compound = (stream: string) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const pdf = Buffer.from('%PDF-1.7\n%\xe2\xe3\xcf\xd3\n', 'latin1');
  test.each([
    ['a.pdf', '', /PDF.*\.docx/],
    ['a.txt', pdf, /PDF.*\.docx/],
    ['a.docx', pdf, /PDF/],
    ['a.rtf', '', /RTF.*\.docx/],
    ['a.doc', '{\\rtf1 A}', /RTF/],
    ['a.txt', '{\\rtf1 A}', /RTF/],
    ['a.ppt', '', /97-2003.*\.pptx/],
    ['a.html', compound('Workbook'), /97-2003.*Excel.*\.xlsx/],
    ['a.xls', compound('WordDocument'), /Word.*\.docx/],
    ['a.pot', compound('PowerPoint Document'), /\.pptx/],
    ['a.xlsx', compound('EncryptedPackage'), /password/],
    ['a.txt', zip({ a: 'A' }), /not text/],
  ])('%#: %s', (name, bytes, message) => {
    expect(() => opened(name, bytes)).toThrow(message);
    expect(() => opened(name, bytes)).toThrow(expect.objectContaining({ code: 'format' }));
  });
});

describe.skipIf(!hasShared)('real packages', () => {
  const sample = (name: string) => readFileSync(sharedPath(`formats/packages/${name}`));

  test('Trados Studio 2017', () => {
    const read = trados(sample('ts2017-test01.sdlppx'));
    expect(read.targets).toEqual(['fr-CA', 'pl-PL']);
    expect(read.facts('fr-CA')).toMatchObject({ instructions: 'Comment for this package', files: [], warnings: [] });
    const [manifest, ...rest] = Object.entries(unzip(read.write('fr-CA', new Map())));
    expect(rest.map(([name]) => name)).toEqual(['en-US/Test.docx.sdlxliff', 'fr-CA/Test.docx.sdlxliff']);
    expect(manifest[1]).not.toMatch(/377e8812|pl-PL\\/);
  });

  test('memoQ 7.8', () => {
    const bytes = sample('git.html_jpn.mqxlz');
    const { units, write } = opened('git.mqxlz', bytes);
    const written = write(units.map(({ source }) => ({ target: source, status: 'confirmed' })));
    expect(unzip(written)['skeleton.xml']).toBe(unzip(bytes)['skeleton.xml']);
    expect(opened('git.mqxlz', written).units.map(({ target }) => target?.text)).toEqual(
      units.map(({ source }) => source.text),
    );
  });
});
