import { languageFit } from '../../../../src-shared/language.ts';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { localeLanguage } from '../../gettext/languages.ts';
import type { Edit, TextFile } from '../text-file.ts';
import { type Entry, fieldText } from './entries.ts';
import { pluralNumbers } from './plural-forms.ts';
import { pluralFormsOf } from './plural-rules.ts';

export const isHeader = ({ msgid, msgctxt }: Entry): boolean => !msgid?.value && !msgctxt;

const isTranslated = (entry: Entry): boolean => !isHeader(entry) && entry.msgstr.some(({ value }) => value);

function localeOf(language: string): string {
  const [, name, script, region] = /^(\w+)(?:-([A-Z][a-z]{3}))?(?:-(\w+))?/.exec(language) ?? [];
  const variant = { Latn: '@latin', Cyrl: '@cyrillic' }[script];
  return [name, region ?? (variant ? undefined : script)].filter(Boolean).join('_') + (variant ?? '');
}

/** What a catalog's header says, and what it must say once the catalog is translated into `target`. */
export class Header {
  readonly languages: Partial<LanguagePair>;
  /** For each plural form, some numbers that take it. Undefined if the catalog's own rule is unknown. */
  readonly forms?: number[][];
  private readonly entry?: Entry;
  /** The `Plural-Forms` to write, and the translated entries that lack one of its forms. */
  private readonly rule?: string;
  private readonly incomplete: Entry[] = [];
  private readonly wanted = new Map<string, string>();

  constructor(
    private readonly file: TextFile,
    private readonly entries: Entry[],
    target: string,
  ) {
    this.entry = entries.find(isHeader);
    const declared = localeLanguage(this.value('Language'));
    // The header of a catalog with no translations may be left over from its template.
    const language = entries.some(isTranslated) || (declared && languageFit(target, declared)) ? declared : undefined;
    this.languages = { source: localeLanguage(this.value('X-Source-Language')), target: language };
    if (!language) this.wanted.set('Language', localeOf(target));
    if (!file.declaration && file.encoding === 'utf-8') this.wanted.set('Content-Type', 'text/plain; charset=UTF-8');

    const plurals = entries.filter((entry) => entry.msgid_plural);
    const translated = plurals.filter(isTranslated);
    const own = this.value('Plural-Forms');
    this.forms = language || translated.length > 0 ? pluralNumbers(own ?? '') : undefined;
    if (this.forms || (plurals.length === 0 && !own)) return;
    const customary = pluralNumbers(pluralFormsOf(target));
    if (translated.some(({ msgstr }) => msgstr.length > (customary?.length ?? 0))) return;
    this.forms = customary;
    this.rule = pluralFormsOf(target);
    this.incomplete = translated.filter(({ msgstr }) => msgstr.length !== customary?.length);
  }

  private value(name: string): string | undefined {
    return new RegExp(`^${name}:(.*)`, 'im').exec(this.entry?.msgstr[0].value ?? '')?.[1].trim();
  }

  /** Values are set where they stand, so the other lines keep their wrapping. */
  edits(rewritten: Set<Entry>): Edit[] {
    const wanted = [...this.wanted];
    if (this.rule && this.incomplete.every((entry) => rewritten.has(entry))) wanted.push(['Plural-Forms', this.rule]);
    const lines = (fields: [string, string][]): string[] => fields.map(([name, value]) => `${name}: ${value}\n`);
    if (!this.entry) {
      const start = this.entries[0].comments[0]?.start ?? this.entries[0].start;
      return [{ start, end: start, text: `msgid ""\n${fieldText('msgstr', lines(wanted).join(''))}\n\n` }];
    }
    const { start, end, value: header } = this.entry.msgstr[0];
    const missing: [string, string][] = [];
    const edits = wanted.flatMap(([name, value]): Edit[] => {
      const pattern = new RegExp(String.raw`(?<="|\\n)${name}:((?:[^\\"]|"\s*"){0,1000})`, 'di');
      const range = pattern.exec(this.file.text.slice(start, end))?.indices?.[1];
      if (!range) missing.push([name, value]);
      return range ? [{ start: start + range[0], end: start + range[1], text: ` ${value}` }] : [];
    });
    if (missing.length === 0) return edits;
    const added = [...(/[^\n]$/.test(header) ? ['\n'] : []), ...lines(missing)];
    return [...edits, { start: end, end, text: added.map((line) => `\n${JSON.stringify(line)}`).join('') }];
  }
}
