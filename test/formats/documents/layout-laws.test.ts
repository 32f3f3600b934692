import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src-shared/errors.ts';
import { opened, trickyTarget, trickyText } from '../../support/documents.ts';
import { temporaryFolder } from '../../support/folder.ts';
import {
  cell,
  content,
  idml,
  odf,
  p,
  paragraphs,
  range,
  sheet,
  span,
  textStyle,
  zipped,
} from '../../support/layouts.ts';
import { partsOf, shown } from '../../support/office.ts';
import '../../support/seed.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

const automatic = textStyle('B', 'fo:font-weight="bold"');
const RICH = p(`A ${span('B', 'café')} and <text:a xlink:href="http://example.org/">a link</text:a> here`);
const LINK = `<HyperlinkTextSource Self="h">${content('a link')}</HyperlinkTextSource>`;
const OWN = Object.entries({
  'a.odt': odf('text', RICH + sheet(cell(p('Two'))), { automatic }),
  'b.odp': odf(
    'presentation',
    `<draw:page><draw:frame svg:width="9cm" svg:height="9cm"><draw:text-box>${RICH}</draw:text-box></draw:frame></draw:page>`,
    { automatic },
  ),
  'c.ods': odf('spreadsheet', sheet(cell(RICH), cell(p('Two') + p('lines'))), { automatic }),
  'd.idml': idml({
    a: paragraphs(
      range(content('A ')),
      range(content('café'), ' FontStyle="Bold"'),
      range(`${LINK}${content(' <?ACE 18?>')}<Br/>${content('Two')}`),
    ),
  }),
});
const PUBLIC = (hasShared ? ['odf', 'idml'] : []).flatMap((folder) =>
  readdirSync(sharedPath(`formats/${folder}`)).map(
    (name) => [name, readFileSync(sharedPath(`formats/${folder}/${name}`))] as const,
  ),
);
const has = (tool: string) => spawnSync(tool, ['--version']).status === 0;

function allChanged(name, bytes) {
  const { units, write } = opened(name, bytes);
  return Buffer.from(
    write(units.map(({ source }) => ({ target: { ...source, text: `${source.text}<&Zq` }, status: 'draft' }))),
  );
}

function expectTypeFirst(bytes: Buffer) {
  expect([bytes.readUInt16LE(8), bytes.toString('latin1', 30, 54)]).toEqual([0, 'mimetypeapplication/vnd.']);
}

test.each([...OWN, ...PUBLIC])(
  '%s is the same when untouched, and keeps all but its text when translated',
  (name, bytes) => {
    const { units, write } = opened(name, bytes);
    expect(units.length).toBeGreaterThan(0);
    expect(bytes.equals(write(units.map(({ source }) => ({ target: source, status: 'draft' }))))).toBe(true);
    const changed = allChanged(name, bytes);
    expect(shown(name, changed)).toEqual(shown(name, bytes).map((unit) => `${unit}<&Zq`));
    const [before, after] = [bytes, changed].map(partsOf);
    expect(Object.keys(after)).toEqual(Object.keys(before));
    for (const path in before) if (!after[path].includes('Zq')) expect(after[path]).toBe(before[path]);
    expectTypeFirst(changed);
  },
);

describe.each(OWN)('%s', (name, bytes) => {
  const parts = partsOf(bytes);
  const path = name.endsWith('idml') ? 'a.xml' : 'content.xml';

  test('any text that is written is read back, and each writing gives the same', () => {
    const { units, write } = opened(name, bytes);
    fc.assert(
      fc.property(fc.array(trickyText, { minLength: 1, maxLength: 4 }), (texts) => {
        const worded = texts.map((text) => `a${text}a`);
        const targets = units.map(({ source }) => ({ target: trickyTarget(source, worded), status: 'draft' as const }));
        const result = write(targets);
        expect(opened(name, result).units.map(({ source }) => source.text)).toEqual(
          targets.map(({ target }) => target.text),
        );
        expect(partsOf(write(targets))).toEqual(partsOf(result));
      }),
      { numRuns: 20 },
    );
  });

  test('damage, packed or in its XML, gives a message or a document', () => {
    const tags = parts[path].split(/(?=<)/);
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (at, value) => {
        const xml = tags.with(at % tags.length, tags[value % tags.length]).join('');
        for (const damaged of [bytes.with(at % bytes.length, value), zipped({ ...parts, [path]: xml })]) {
          try {
            allChanged(name, damaged);
          } catch (error) {
            expect(error).toBeInstanceOf(UserError);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  test('zipped by hand, it gets its mimetype first and stored', () => {
    const { mimetype, ...others } = parts;
    expectTypeFirst(allChanged(name, zipped({ ...others, mimetype }, 6)));
  });

  test('it is refused if it is too deep, too large or lacks a part', () => {
    const { [path]: xml, ...others } = parts;
    const deep = xml.replace(/<(?:Content|text:p)>/, '$&'.repeat(300));
    expect(() => opened(name, zipped({ ...parts, [path]: deep }))).toThrow(/nested more than 200 deep/);
    expect(() => opened(name, zipped(others))).toThrow(/is not an .*, or is damaged/);
    const large = Buffer.from(bytes);
    // The size stands 22 bytes before the name in the zip's directory.
    large.writeUInt32LE(201e6, large.lastIndexOf(path) - 22);
    expect(() => opened(name, large)).toThrow(/more than 200 MB/);
  });
});

test('an OpenDocument file with a password is refused for that', () => {
  const manifest =
    '<manifest:manifest><manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest:manifest>';
  expect(() => opened('a.odt', zipped({ 'META-INF/manifest.xml': manifest, 'content.xml': '\0' }))).toThrow(/password/);
});

test.skipIf(!has('xmllint'))('xmllint reads each part that is written', () => {
  const { file } = temporaryFolder();
  const written = [...OWN, ...PUBLIC].flatMap(([name, bytes]) => Object.values(partsOf(allChanged(name, bytes))));
  const paths = written.filter((xml) => xml.includes('Zq')).map((xml, i) => file(`${i}.xml`, xml));
  const { status, stderr } = spawnSync('xmllint', ['--nonet', '--noout', ...paths], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, '']);
});

test.skipIf(!has('soffice'))('LibreOffice shows every word of a translation', { timeout: 120_000 }, () => {
  const { folder, file } = temporaryFolder();
  const files = OWN.filter(([name]) => !name.endsWith('idml'));
  const paths = files.map(([name, bytes]) => {
    const { units, write } = opened(name, bytes);
    return file(
      name,
      write(units.map(({ source }) => ({ target: { ...source, text: source.text.toUpperCase() }, status: 'draft' }))),
    );
  });
  const profile = `-env:UserInstallation=${pathToFileURL(file('profile'))}`;
  spawnSync('soffice', [profile, '--headless', '--convert-to', 'html', '--outdir', folder, ...paths]);
  for (const [name] of files) {
    const html = readFileSync(file(name.replace(/\w+$/, 'html')), 'utf8');
    expect(html.replace(/<[^>]*>/g, '').replace(/\s+/g, ' '), name).toMatch(/A CAF(?:É|&Eacute;) AND A LINK HERE/);
  }
});
