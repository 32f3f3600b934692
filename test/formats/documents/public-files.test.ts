import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { opened } from '../../support/documents.ts';
import { notation } from '../../support/markup.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

const MISDECLARED = 'po/file-POFilter-be-utf8.po';

const has = (tool: string) => spawnSync(tool, ['--version']).status === 0;
const all = hasShared ? readdirSync(sharedPath('formats'), { recursive: true, encoding: 'utf8' }) : [];
const named = (pattern: RegExp) => all.filter((name) => pattern.test(name)).map((name) => name.replaceAll('\\', '/'));
const bytesOf = (name: string) => readFileSync(sharedPath(`formats/${name}`));

/** Changes every segment, with characters that the older encodings lack and that XML must escape. */
function exported(name: string) {
  const target = { [MISDECLARED]: 'be', 'po/plurals-2.po': 'ru' }[name] ?? 'fr';
  const options = { languages: { source: 'en', target }, encoding: name === MISDECLARED ? 'utf-8' : undefined };
  const document = opened(name, bytesOf(name), options);
  const perSegment = /sdlxliff|mqxliff|xliff2/.test(name);
  const translations = document.units.map(({ source, locked }, i) => ({
    target: { ...source, text: `${source.text} <é&語">` },
    status: perSegment ? (['draft', 'confirmed', 'reviewed'] as const)[i % 3] : ('confirmed' as const),
    origin: 'machine' as const,
    locked: /sdlxliff|mqxliff/.test(name) ? i % 2 === 0 : !!locked,
  }));
  return { document, translations, options, bytes: document.write(translations) };
}

/** A tool's complaints, without the lines that they are on. */
function complaints(tool: string, args: string[], input: Uint8Array) {
  const { stderr } = spawnSync(tool, [...args, '-'], { input, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
  return stderr
    .split('\n')
    .filter((line) => line && line !== '- validates')
    .map((line) => line.replace(/:\d+:/, ':').replace(/\d+ fatal.*/, 'fatal'));
}

function newComplaints(name: string, tool: string, args: string[]) {
  const before = complaints(tool, args, bytesOf(name));
  return complaints(tool, args, exported(name).bytes).filter((line) => {
    const known = before.indexOf(line);
    return known < 0 || !before.splice(known, 1);
  });
}

describe.skipIf(!hasShared)('documents that other tools wrote', () => {
  test.each(named(/\.(xlf|\w*xliff|po|srt)$/))('%s is kept when untouched, and holds what is put in', (name) => {
    const { document, translations, options, bytes } = exported(name);
    expect(document.units.length > 0 || /almostEmpty|typeSubTypeValues/.test(name)).toBe(true);
    const held = document.units.map(
      ({ target, status, origin, match, locked }) => target && { target, status, origin, match, locked },
    );
    expect(bytesOf(name).equals(document.write(held))).toBe(true);

    const { units } = opened(name, bytes, { languages: options.languages });
    expect(units.map(({ source, target = source }) => notation(target))).toEqual(
      translations.map(({ target }) => notation(target)),
    );
    if (name.endsWith('.srt')) return;
    expect(units.map(({ source }) => source)).toEqual(document.units.map(({ source }) => source));
    expect(units.map(({ status, locked }) => [status, !!locked])).toEqual(
      translations.map(({ status, locked }) => [status, locked]),
    );
    if (!name.endsWith('.po')) expect(units.filter(({ origin }) => origin !== 'machine')).toEqual([]);
  });

  test.skipIf(!has('xmllint')).each(named(/\.(xlf|\w*xliff)$/))('%s gains no error by its schema', (name) => {
    const schema = name.startsWith('xliff2') ? 'xliff_core_2.0.xsd' : 'xliff-core-1.2-transitional.xsd';
    const args = ['--nonet', '--noout', '--schema', sharedPath(`formats/schemas/${schema}`)];
    expect(newComplaints(name, 'xmllint', args)).toEqual([]);
  });

  test.skipIf(!has('msgfmt')).each(named(/\.po$/))('%s gains no error by msgfmt', (name) => {
    expect(newComplaints(name, 'msgfmt', ['-c', '-o', '-'])).toEqual([]);
  });

  test('a declared charset is believed, with a warning where it looks wrong, and can be overridden', () => {
    const believed = opened(MISDECLARED, bytesOf(MISDECLARED));
    expect([believed.encoding, believed.warnings[0]]).toEqual([
      'windows-1251',
      expect.stringMatching(/looks like UTF-8/),
    ]);
    expect(exported(MISDECLARED).document.units[0].target.text).toBe('Вылучэньне &колерам сынтаксысу');
    expect(opened('a.po', bytesOf('po/Test_DrupalRussianCP1251.po')).units[0].target.text).toMatch(/^Позволяет/);
  });
});
