import { canonicalLanguage } from '../../../src-shared/language.ts';

const ROLES = {
  source: /^(source|src|original)( ?(text|segment|term|sentence|string))?$/,
  target: /^(target|tgt|trg|translation|translated)( ?(text|segment|term|sentence|string))?$/,
  createdAt: /^(created|creation date)$/,
  createdBy: /^(created by|author)$/,
  changedAt: /^(changed|change date|modified)$/,
  changedBy: /^(changed|modified) by$/,
  notes: /^((term )?notes?|comments?|definition|description|remarks?|remarques?|commentaires?|kommentar|anmerkung)$/,
  status: /^((term|usage) )?status$|^(statut|estado|stato)$/,
  forbidden: /^forbidden$/,
};

export type Role = keyof typeof ROLES;

/** The longest cell that is looked at as a heading. */
const MAX_HEADING_LENGTH = 60;

function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .toLowerCase();
}

export function roleOf(heading: string): Role | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const text = folded(heading);
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(text));
}

function languageName(code: string, inLanguage: string): string | undefined {
  return new Intl.DisplayNames([inLanguage], { type: 'language', fallback: 'none' }).of(code);
}

/** Reads headings such as `fr`, `fr_CA`, `French`, `Français (Canada)` and `Target (fr)`. */
export class LanguageHeadings {
  private readonly codes = new Map<string, string>();

  /** Names are known in English, in their own language, and in each of `expected`. */
  constructor(expected: string[]) {
    const letters = [...'abcdefghijklmnopqrstuvwxyz'];
    const inEnglish = new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' });
    const common = letters.flatMap((a) => letters.map((b) => a + b)).filter((code) => inEnglish.of(code));
    const own = expected.map((code) => code.split('-')[0]);
    for (const code of [...common, ...own]) {
      if (canonicalLanguage(code) !== code) continue;
      this.codes.set(code, code);
      for (const inLanguage of new Set(['en', code, ...own])) {
        const name = languageName(code, inLanguage);
        if (name) this.codes.set(folded(name), code);
      }
    }
  }

  languageOf(heading: string): string | undefined {
    if (heading.length > MAX_HEADING_LENGTH) return undefined;
    const [, outside = heading, inside] = /^(.*?)[([](.*)[)\]]\s*$/.exec(heading) ?? [];
    const named = this.parse(outside.replace(/^\s*(source|target|text)[\s_:-]+|[\s_-]+(text|term)\s*$/i, ''));
    if (!inside) return named;
    const detail = this.parse(inside);
    if (!named) return roleOf(outside) && detail;
    if (detail?.startsWith(named)) return detail;
    return /^[A-Z]{2}$/.test(inside) ? canonicalLanguage(`${named}-${inside}`) : named;
  }

  private parse(text: string): string | undefined {
    const code = canonicalLanguage(text);
    return this.codes.get(folded(text)) ?? (code && this.codes.has(code.split('-')[0]) ? code : undefined);
  }
}
