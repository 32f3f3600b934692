import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../../src-shared/errors.ts';
import { opened, trickyTarget, trickyText } from '../../../support/documents.ts';
import { temporaryFolder } from '../../../support/folder.ts';
import { docx, fixture, paragraph, partsOf, run, shown } from '../../../support/office.ts';
import '../../../support/seed.ts';
import { hasShared, sharedPath } from '../../../support/shared.ts';

const OWN = ['manual.docx', 'talk.pptx', 'prices.xlsx'].map((name) => [name, fixture(name)] as const);
const PUBLIC = (hasShared ? readdirSync(sharedPath('formats/docx')) : [])
  .filter((name) => name.endsWith('.docx'))
  .map((name) => [name, readFileSync(sharedPath(`formats/docx/${name}`))] as const);
const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0;

/** Every unit gets a mark at its end. */
function allChanged(name, bytes) {
  const { units, write } = opened(name, bytes);
  return write(units.map(({ source }) => ({ target: { ...source, text: `${source.text}Zq` }, status: 'draft' })));
}

function expectRoundTrip(name, bytes) {
  const { units, write } = opened(name, bytes);
  expect(units.length).toBeGreaterThan(0);
  expect(bytes.equals(write(units.map(({ source }) => ({ target: source, status: 'draft' }))))).toBe(true);
  const changed = allChanged(name, bytes);
  expect(shown(name, changed)).toEqual(shown(name, bytes).map((unit) => `${unit}Zq`));
  const [before, after] = [bytes, changed].map(partsOf);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  for (const path in before) if (!after[path].includes('Zq')) expect(after[path]).toBe(before[path]);
}

test.each(OWN)('%s is the same when untouched, and keeps all but its text when translated', expectRoundTrip);

test.skipIf(!hasShared)('so is each public Word file', () => {
  expect(PUBLIC.length).toBeGreaterThan(0);
  for (const [name, bytes] of PUBLIC) expectRoundTrip(name, bytes);
});

test.each(OWN)('any text that is written into %s is read back', (name, bytes) => {
  const { units, write } = opened(name, bytes);
  const bare = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(trickyText, { minLength: 1, maxLength: 4 }), (texts) => {
      const targets = units.map(({ source }) =>
        trickyTarget(
          source,
          texts.map((text) => `${text}a`),
        ),
      );
      const again = opened(name, write(targets.map((target) => ({ target, status: 'draft' }))));
      expect(again.units.map(({ source }) => bare(source.text))).toEqual(targets.map(({ text }) => bare(text)));
    }),
    { numRuns: 15 },
  );
});

test.skipIf(!hasLibreOffice)('LibreOffice opens the translated files', { timeout: 120_000 }, () => {
  const { folder, file } = temporaryFolder();
  const files = [...OWN, ...PUBLIC];
  const paths = files.map(([name, bytes]) => file(name, allChanged(name, bytes)));
  const profile = `-env:UserInstallation=${pathToFileURL(file('profile'))}`;
  spawnSync('soffice', [profile, '--headless', '--convert-to', 'html', '--outdir', folder, ...paths]);
  for (const [name] of files) expect(readFileSync(file(name.replace(/\w+$/, 'html')), 'utf8'), name).toContain('Zq');
  expect(readFileSync(file('manual.html'), 'utf8')).toMatch(/<b>main\s+valve<\/b>/);
});

describe('refusals', () => {
  const COMPOUND = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const sound = docx(paragraph(run('Hello')));

  test.each([
    ['a.doc', COMPOUND, /Office 97-2003.* \.docx/],
    ['a.xlsx', COMPOUND, /Office 97-2003.* \.xlsx/],
    ['a.docx', Buffer.concat([COMPOUND, Buffer.from('EncryptedPackage', 'utf16le')]), /password/],
    ['a.docx', '', /not a Word document, or is damaged/],
    ['a.docx', sound.subarray(0, -40), /damaged/],
    ['a.docx', zipSync({ 'content.xml': strToU8('<a/>') }), /not a Word document/],
    ['a.docx', fixture('prices.xlsx'), /not a Word document: it opens with <workbook>/],
    ['a.docx', docx('<w:p></w:r>'), /word\/document\.xml.*XML is broken/],
    ['a.docx', docx('<w:p>'.repeat(100_000)), /nested more than 200 deep/],
  ])('%#: %s', (name, bytes, message) => {
    expect(() => opened(name, bytes)).toThrow(message);
  });

  test('a part is refused by the size that it declares, and cannot outgrow that', () => {
    const declaring = (size) => {
      const bytes = Buffer.from(sound);
      // The size stands 22 bytes before the name in the zip's directory.
      bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
      return bytes;
    };
    expect(() => opened('a.docx', declaring(201e6))).toThrow(/more than 200 MB/);
    expect(() => opened('a.docx', declaring(10))).toThrow(/damaged/);
  });

  test.each(OWN)('damage to %s, packed or in its XML, gives a message or a document', (name, bytes) => {
    const parts = partsOf(bytes);
    const [path] = Object.keys(parts).filter((path) => /(document|slide1|sharedStrings)\.xml$/.test(path));
    const tags = parts[path].split(/(?=<)/);
    const survives = (damaged) => {
      try {
        allChanged(name, damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    };
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (at, value) => {
        survives(bytes.with(at % bytes.length, value));
        const xml = tags.with(at % tags.length, tags[value % tags.length]).join('');
        const files = Object.entries({ ...parts, [path]: xml }).map(([path, text]) => [path, strToU8(text)]);
        survives(zipSync(Object.fromEntries(files), { level: 0 }));
      }),
      { numRuns: 15 },
    );
  });
});
