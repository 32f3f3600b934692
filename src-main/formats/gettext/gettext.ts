import type { GetTextTranslation, GetTextTranslations } from 'gettext-parser';
import { languageFit } from '../../../src-shared/language.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { MemoryReader, Unit, WrittenMetadata } from '../memory-format.ts';
import { entriesOf, readCatalog } from './catalog.ts';
import { catalogLanguages, folderLanguage } from './languages.ts';

/** Entries that hold the translators' names, not a translation. */
const CREDITS = /^(translator[-_]credits|Your (names|emails))$/;

/** The pairs of an entry. Of several plural forms, the first translates the singular and the second the plural. */
function textPairs({ msgid, msgid_plural: plural, msgstr = [] }: GetTextTranslation): [string, string][] {
  if (!plural) return [[msgid, msgstr[0] ?? '']];
  if (msgstr.length < 2) return [[plural, msgstr[0] ?? '']];
  // Arabic has six forms, which begin with zero, one, two and a few.
  const [one, many] = msgstr.length === 6 ? [msgstr[1], msgstr[3]] : msgstr;
  return [
    [msgid, one ?? ''],
    [plural, many ?? ''],
  ];
}

function* catalogUnits(catalog: GetTextTranslations, [original, language]: [string, string]): Generator<Unit> {
  for (const entry of entriesOf(catalog)) {
    if (!entry.msgid) continue;
    const { translator, extracted, flag = '' } = entry.comments ?? {};
    const metadata: WrittenMetadata = {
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
  name: 'gettext',
  extensions: ['po', 'mo', 'gmo'],
  async *read(input, reading) {
    const installed = folderLanguage(input);
    const { source, target } = reading.languages;
    // A system has thousands of catalogs, and their folders tell which are not worth parsing.
    if (installed && source && target && !languageFit(source, installed) && !languageFit(target, installed)) {
      yield { place: 'all entries', variants: [{ language: installed, segment: plainSegment('') }] };
      return;
    }
    const catalog = await readCatalog(input, reading.warn);
    yield* catalogUnits(catalog, catalogLanguages(catalog, input, reading));
  },
};
