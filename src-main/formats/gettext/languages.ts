import { resolve, sep } from 'node:path';
import type { GetTextTranslations } from 'gettext-parser';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { Input } from '../bytes.ts';
import type { Reading } from '../memory-format.ts';
import { otherLanguage } from '../unlabelled.ts';

/** Turns a POSIX locale such as `sr_RS@latin` into a language code. */
export function localeLanguage(locale: string = ''): string | undefined {
  const [name, variant] = locale.split('@');
  const [language, ...region] = name.replace(/\..*/, '').split(/[_-]/);
  const script = { latin: 'Latn', cyrillic: 'Cyrl' }[variant];
  return canonicalLanguage([language, ...(script ? [script] : []), ...region].join('-'));
}

/** The language of an installed catalog, from `…/fr/LC_MESSAGES/name.mo`. An upload has its folders in its name. */
export function folderLanguage({ name, path }: Input): string | undefined {
  const steps = name === path ? resolve(path).split(sep) : name.split('/');
  return steps.at(-2) === 'LC_MESSAGES' ? localeLanguage(steps.at(-3)) : undefined;
}

/** The language in a name such as `pt_BR.po` or `nautilus.af.po`. */
function nameLanguage({ name }: Input): string | undefined {
  const code = localeLanguage(/(?:^|[./\\])([a-z]{2}(?:[_-][A-Z]{2})?)\.g?[pm]o(\.gz)?$/.exec(name)?.[1]);
  return code && new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' }).of(code) ? code : undefined;
}

/** The languages of the originals and of the translations. Originals are English by custom. */
export function catalogLanguages(catalog: GetTextTranslations, input: Input, reading: Reading): [string, string] {
  const headers = new Map(Object.entries(catalog.headers ?? {}).map(([key, value]) => [key.toLowerCase(), value]));
  const declared = localeLanguage(headers.get('x-source-language'));
  let translated = folderLanguage(input) ?? localeLanguage(headers.get('language')) ?? nameLanguage(input);
  if (!translated) {
    translated = otherLanguage(declared ?? 'en', input.name, reading);
    reading.warn(`the catalog names no language, and was taken to be in ${translated}`);
  }
  const { source = 'en', target = translated } = reading.languages;
  const lacksEnglish = !languageFit('en', source) && !languageFit('en', target);
  if (declared || !lacksEnglish || !languageFit(target, translated)) return [declared ?? 'en', translated];
  reading.warn(`the catalog does not name the language of its originals, which was taken to be ${source}`);
  return [source, translated];
}
