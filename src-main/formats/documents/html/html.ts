import { canonicalLanguage } from '../../../../src-shared/language.ts';
import type { DocumentFormat } from '../document-format.ts';
import { slotDocument } from '../slots.ts';
import { type Edit, TextFile } from '../text-file.ts';
import { HtmlReader } from './reader.ts';
import type { Markup } from './tokens.ts';

const CHARSET = /(?:<meta\s[^<>]*?charset|^\s*<\?xml\s[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)/di;

const RIGHT_TO_LEFT = /^(Adlm|Arab|Hebr|Mand|Nkoo|Rohg|Syrc|Thaa)$/;

/** Sets the page's language, and its direction if that is needed. */
function languageEdits({ start, attributes }: Markup, language: string): Edit[] {
  const rtl = RIGHT_TO_LEFT.test(new Intl.Locale(language).maximize().script ?? '');
  const values = [['lang', language]];
  if (attributes.has('xml:lang')) values.push(['xml:lang', language]);
  if (rtl || attributes.get('dir')?.value.toLowerCase() === 'rtl') values.push(['dir', rtl ? 'rtl' : 'ltr']);
  return values.map(([name, value]) => {
    const [old, text, at] = [attributes.get(name), `${name}="${value}"`, start + '<html'.length];
    return old ? { start: old.start, end: old.end, text } : { start: at, end: at, text: ` ${text}` };
  });
}

/** A page that was all ASCII needed no charset, but browsers would misread its translation without one. */
function charsetEdits(file: TextFile, head: Markup | undefined, edits: Edit[]): Edit[] {
  if (!head || file.declaration || file.hasMark || file.encoding !== 'utf-8') return [];
  const needed = edits.some(({ text }) => /[^\0-\x7F]/.test(text));
  return needed ? [{ start: head.end, end: head.end, text: '<meta charset="utf-8"/>' }] : [];
}

/** Whole pages and fragments. */
export const htmlFormat: DocumentFormat = {
  name: 'HTML',
  extensions: ['html', 'htm', 'xhtml'],
  open(bytes, options) {
    const file = new TextFile(bytes, options, CHARSET);
    const reader = new HtmlReader({ text: file.text, unquoted: file.text });
    const first = new Map<string, Markup>();
    reader.read({ start: 0, end: file.text.length }, (markup) => {
      if (markup.kind !== 'close' && !first.has(markup.name)) first.set(markup.name, markup);
    });
    const html = first.get('html');
    const further = (edits: Edit[]): Edit[] => [
      ...(html ? languageEdits(html, options.languages.target) : []),
      ...charsetEdits(file, first.get('head') ?? html ?? first.get('!doctype'), edits),
    ];
    const source = canonicalLanguage(html?.attributes.get('lang')?.value ?? '');
    return { ...slotDocument(file, reader.slots, { further, markable: !file.declaration }), languages: { source } };
  },
};
