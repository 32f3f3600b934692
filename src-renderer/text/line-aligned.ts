import { type Formats, isBilingual, isOfKind } from '../../src-shared/formats.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { languageName } from './format.ts';

function mentions(name: string, language: string, { documents }: Formats): boolean {
  const code = language.split('-')[0];
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  // The last mention decides, as in `corpus.en-fr.fr`.
  const last = words.filter((word) => word !== 'gz' && !isOfKind(`.${word}`, documents)).at(-1);
  return last === code || last === languageName(code).toLowerCase();
}

/** Two files that look line-aligned, the likely source first. Otherwise undefined. */
export function asLineAligned<Named extends { name: string }>(
  files: Named[],
  languages: LanguagePair,
  formats: Formats,
): Named[] | undefined {
  if (files.length !== 2 || files.some(({ name }) => isBilingual(name, formats))) return undefined;
  const [first, second] = files;
  return mentions(first.name, languages.target, formats) || mentions(second.name, languages.source, formats)
    ? [second, first]
    : files;
}
