import { resolve, sep } from 'node:path';
import type { GetTextTranslation, GetTextTranslations } from 'gettext-parser';
import { UserError } from '../../src-shared/errors.ts';
import { canonicalLanguage, languageFit } from '../../src-shared/language.ts';
import type { Metadata } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { type Input, readAllBytes } from './bytes.ts';
import type { MemoryReader, Reading, Unit } from './memory-format.ts';
import { decodeText } from './text.ts';
import { otherLanguage } from './unlabelled.ts';

/** A catalog is read whole. */
const MAX_MEGABYTES = 100;

const MO_MAGIC = ['de120495', '950412de'];

/** Entries that hold the translators' names, not a translation. */
const CREDITS = /^(translator[-_]credits|Your (names|emails))$/;

/** Turns a POSIX locale such as `sr_RS@latin` into a language code. */
function localeLanguage(locale: string = ''): string | undefined {
  const [name, variant] = locale.split('@');
  const [language, ...region] = name.replace(/\..*/, '').split(/[_-]/);
  const script = { latin: 'Latn', cyrillic: 'Cyrl' }[variant];
  return canonicalLanguage([language, ...(script ? [script] : []), ...region].join('-'));
}

/** The language of an installed catalog, from `…/fr/LC_MESSAGES/name.mo`. */
function folderLanguage({ path = '' }: Input): string | undefined {
  const [locale, category] = resolve(path).split(sep).slice(-3);
  return category === 'LC_MESSAGES' ? localeLanguage(locale) : undefined;
}

async function poText(bytes: Buffer, input: Input): Promise<string> {
  const charset = /^"Content-Type:[^"]*charset=([\w-]+)/im.exec(bytes.toString('latin1'))?.[1];
  // A template has the word CHARSET in place of one.
  const encoding = input.encoding ?? (charset === 'CHARSET' ? undefined : charset);
  let text = '';
  for await (const piece of decodeText([bytes], { ...input, encoding })) text += piece;
  return text;
}

async function readCatalog(input: Input): Promise<GetTextTranslations> {
  const { mo, po } = await import('gettext-parser');
  const bytes = await readAllBytes(input, MAX_MEGABYTES);
  const text = MO_MAGIC.includes(bytes.toString('hex', 0, 4)) ? undefined : await poText(bytes, input);
  try {
    if (text === undefined) return mo.parse(bytes, 'utf-8');
    if (!/^\s*msgid\s*"/m.test(text)) throw new Error('it has no msgid');
    const lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1).trim();
    if (!/^#|".*"$/.test(lastLine)) throw new Error('it ends early');
    return po.parse(text);
  } catch (cause) {
    const fault =
      text === undefined ? 'it ends early' : (cause as Error).message.replace(/^Error parsing PO data: |\. .*/gs, '');
    throw new UserError(`${input.name} is not a sound gettext catalog: ${fault}. Check it with msgfmt.`, { cause });
  }
}

/** The pairs of an entry. Of several plural forms, the first translates the singular and the second the plural. */
function textPairs({ msgid, msgid_plural: plural, msgstr }: GetTextTranslation): [string, string][] {
  if (!plural) return [[msgid, msgstr[0] ?? '']];
  if (msgstr.length < 2) return [[plural, msgstr[0] ?? '']];
  // Arabic has six forms, which begin with zero, one, two and a few.
  const [one, many] = msgstr.length === 6 ? [msgstr[1], msgstr[3]] : msgstr;
  return [
    [msgid, one],
    [plural, many],
  ];
}

/** The languages of the originals and of the translations. Originals are English by custom. */
function catalogLanguages(catalog: GetTextTranslations, input: Input, reading: Reading): [string, string] {
  const headers = new Map(Object.entries(catalog.headers ?? {}).map(([key, value]) => [key.toLowerCase(), value]));
  const declared = localeLanguage(headers.get('x-source-language'));
  let translated = folderLanguage(input) ?? localeLanguage(headers.get('language'));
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

function* catalogUnits(catalog: GetTextTranslations, [original, language]: [string, string]): Generator<Unit> {
  for (const entry of Object.values(catalog.translations).flatMap((entries) => Object.values(entries))) {
    if (!entry.msgid) continue;
    const { translator, extracted, flag = '' } = entry.comments ?? {};
    const metadata: Metadata = {
      notes: [translator, extracted].filter((note): note is string => !!note),
      contexts: entry.msgctxt ? [{ id: entry.msgctxt }] : [],
    };
    let skip: Unit['skip'];
    if (/\bfuzzy\b/.test(flag)) skip = 'the entry is marked fuzzy';
    else if (CREDITS.test(entry.msgid)) skip = 'the entry credits the translators';
    for (const [source, target] of textPairs(entry)) {
      const variants = [
        { language: original, segment: plainSegment(source) },
        { language, segment: plainSegment(target) },
      ];
      yield { place: `msgid ${JSON.stringify(entry.msgid.slice(0, 40))}`, variants, metadata, original, skip };
    }
  }
}

/** PO files and compiled MO files. */
export const gettextReader: MemoryReader = {
  extensions: ['po', 'mo', 'gmo'],
  async *read(input, reading) {
    const installed = folderLanguage(input);
    const { source, target } = reading.languages;
    // A system has thousands of catalogs, and their folders tell which are not worth parsing.
    if (installed && source && target && !languageFit(source, installed) && !languageFit(target, installed)) {
      yield { place: 'all entries', variants: [{ language: installed, segment: plainSegment('') }] };
      return;
    }
    const catalog = await readCatalog(input);
    yield* catalogUnits(catalog, catalogLanguages(catalog, input, reading));
  },
};
