import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDocument } from '../../src-main/memory/documents/reading.ts';
import { tagFault } from '../../src-main/workbench/export-check.ts';
import { writeDocument } from '../../src-main/workbench/writing.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const languages = { source: 'en', target: 'fr' };
const names = hasShared ? readdirSync(sharedPath('formats'), { recursive: true, encoding: 'utf8' }) : [];

describe.skipIf(!hasShared)('a public file, cut into segments', () => {
  test.each(names.filter((name) => /\.(docx|xlf|xliff|sdlxliff|mqxliff|po|srt)$/.test(name)))('%s', (name) => {
    const override = name.includes('be-utf8') ? 'utf-8' : undefined;
    const file = { name, bytes: readFileSync(sharedPath(`formats/${name}`)), override };
    const { document, segments } = readDocument(file, languages);
    const untouched = document.write(document.units.map(() => undefined));
    expect(Buffer.from(writeDocument(document, segments)).equals(untouched)).toBe(true);

    const marked = (text: string) => text.replace(/\p{L}/u, 'é').replaceAll('e', 'é');
    const translated = segments.map((segment) => ({
      ...segment,
      target: { ...segment.source, text: marked(segment.source.text) },
      status: 'confirmed' as const,
    }));
    expect(translated.flatMap((segment) => tagFault(segment) ?? [])).toEqual([]);
    const again = readDocument({ ...file, bytes: writeDocument(document, translated) }, languages).document;
    const letters = (texts: string[]) => texts.join('').replace(/\P{L}/gu, '');
    expect(letters(again.units.map(({ source, target = source }) => target.text))).toBe(
      letters(translated.map(({ target }) => target.text)),
    );
  });
});
