import type { LanguagePair } from '../../src-shared/memory.ts';
import { languageName } from './format.ts';

/** Extensions of files that hold both languages. A `.txt` may be either kind. */
export const BILINGUAL = /\.(tmx|\w*xli?ff?|sdltm|po|g?mo|tsv|csv|tab|xlsx|jsonl|tbx)(\.gz)?$/i;

function mentions(name: string, language: string): boolean {
  const code = language.split('-')[0];
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  // The last mention decides, as in `corpus.en-fr.fr`.
  const last = words.filter((word) => !/^(txt|gz|docx|pptx|html?|md|srt|json)$/.test(word)).at(-1);
  return last === code || last === languageName(code).toLowerCase();
}

/** Two files that look line-aligned, the likely source first. Otherwise undefined. */
export function asLineAligned<Named extends { name: string }>(
  files: Named[],
  languages: LanguagePair,
): Named[] | undefined {
  if (files.length !== 2 || files.some(({ name }) => BILINGUAL.test(name))) return undefined;
  const [first, second] = files;
  return mentions(first.name, languages.target) || mentions(second.name, languages.source) ? [second, first] : files;
}
