// A file that comes from a folder has its path in that folder as its name.
import { type Formats, isBilingual } from '../../src-shared/formats.ts';
import { canonicalLanguage, languageFit } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';

export function atPath(file: File, path: string): File {
  return new File([file], path.replace(/^\//, ''), { lastModified: file.lastModified });
}

export function isFromFolder({ name }: { name: string }): boolean {
  return name.includes('/');
}

/** Leaves out what need not even be sent: hidden files, other formats, and catalogs filed under other languages. */
export function worthImporting<Named extends { name: string }>(
  files: Named[],
  { source, target }: LanguagePair,
  formats: Formats,
): Named[] {
  return files.filter(({ name }) => {
    const filedUnder = canonicalLanguage(/(?:^|\/)([a-z]{2,3})(?:[_.@][^/]*)?\/LC_MESSAGES\//.exec(name)?.[1] ?? '');
    const isForeign = filedUnder && ![source, target].some((code) => languageFit(code, filedUnder));
    return isBilingual(name, formats) && !name.includes('/.') && !isForeign;
  });
}
