import { UserError } from './errors.ts';

/** The standard spelling of a language code (`EN_us` gives `en-US`), or undefined for what is no code. */
export function canonicalLanguage(code: string): string | undefined {
  const tag = code.trim().replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(tag)) return undefined;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    // Older tools invent subtags, as in SR-SP-LATN or EN-01, but the language itself is plain.
    return canonicalLanguage(tag.split('-')[0]);
  }
}

export function parseLanguage(code: string): string {
  const language = canonicalLanguage(code);
  if (!language)
    throw new UserError('invalid', `"${code}" is not a language code. Use one such as en, fr or pt-BR.`, {
      name: code,
    });
  return language;
}

/**
 * How well text in the language `found` serves someone who asked for `wanted`: 0 for not at all, 1 for another region
 * of the language, 2 for a wider or narrower code, 3 for the very same. Both are canonical.
 */
export function languageFit(wanted: string, found: string): number {
  if (wanted === found) return 3;
  if (found.startsWith(`${wanted}-`) || wanted.startsWith(`${found}-`)) return 2;
  const [a, b] = [wanted, found].map((code) => new Intl.Locale(code).maximize());
  return a.language === b.language && a.script === b.script ? 1 : 0;
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

/** The English name of a language, or its code where that is malformed or unknown. */
export function languageName(code: string): string {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    return code;
  }
}
