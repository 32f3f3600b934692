import { UserError } from '../../src-shared/errors.ts';
import { canonicalLanguage, languageFit } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import type { Reading } from './memory-format.ts';

/** The languages of a file that does not name its own. */
export function assumedLanguages(file: string, { languages: { source, target } }: Reading): LanguagePair {
  if (source && target) return { source, target };
  throw new UserError(`${file} does not name its languages. Give them, as in --from en --to fr.`);
}

/** The second language of a file that names only `known`. */
export function otherLanguage(known: string, file: string, reading: Reading): string {
  const code = canonicalLanguage(known) ?? 'und';
  const fitOf = (language?: string): number => (language ? languageFit(language, code) : 0);
  const { source, target } = reading.languages;
  return (fitOf(target) > fitOf(source) ? source : target) ?? assumedLanguages(file, reading).target;
}
