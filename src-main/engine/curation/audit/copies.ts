import type { Fault } from '../../../../src-shared/audit.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { Token } from '../../text/tokens.ts';
import { type Both, both, SOURCE, TARGET } from '../wordbook.ts';

const TAG_NAMES = { open: 'an opening tag', close: 'a closing tag', empty: 'a tag' };

/** What each list has more often than the other. */
function surplus(lists: Both<string[]>): Both<string[]> {
  return both((side) => {
    const others = new Map<string, number>();
    for (const item of lists[1 - side]) others.set(item, (others.get(item) ?? 0) + 1);
    return lists[side].filter((item) => {
      const left = others.get(item) ?? 0;
      others.set(item, left - 1);
      return left <= 0;
    });
  });
}

function describe([missing, added]: Both<string[]>): string {
  const list = (items: string[]): string => items.slice(0, 4).join(', ') + (items.length > 4 ? ' and more' : '');
  if (added.length === 0) return `The target lacks ${list(missing)}.`;
  if (missing.length === 0) return `The source lacks ${list(added)}.`;
  return `The source has ${list(missing)}, but the target has ${list(added)}.`;
}

/** A target that repeats its source. A name or a single word is often the same in both languages. */
export function untranslated(tokens: Both<Token[]>): Fault | undefined {
  const [source, target] = both((side) => tokens[side].filter(({ kind }) => kind === 'word'));
  if (source.length === 0 || source.length !== target.length) return undefined;
  if (source.some(({ key }, at) => key !== target[at].key)) return undefined;
  const plainWords = source.filter(({ text }) => !/^\p{Lu}/u.test(text)).length;
  const score = Math.min(0.97, 0.05 + 0.02 * source.length + 0.13 * plainWords);
  return { kind: 'untranslated', score, reason: 'The target has the same words as the source.' };
}

/** Inline tags, and the placeholders and markup in the text, without what a translator may rightly change. */
function codesOf({ tags }: Segment, tokens: readonly Token[]): string[] {
  const inText = tokens.flatMap(({ kind, text }) => {
    if (kind === 'markup') return text.startsWith('<') ? text.replace(/\s.*[^/>]/s, '') : [];
    if (kind !== 'placeholder' || /^\\|^%%/.test(text)) return [];
    // Quotation marks may be spelt out, arguments numbered, and widths fitted to the language.
    if (text.startsWith('%<') && text.endsWith('%>')) return text.match(/%[a-zA-Z]+/g) ?? [];
    return /^%\d+$/.test(text) ? text : text.replace(/^%(?:\d+\$)?[-+#'\d]*q?/, '%');
  });
  return [...tags.map(({ kind }) => TAG_NAMES[kind]), ...inText];
}

export function tagMismatch({ source, target }: Pair, tokens: Both<Token[]>): Fault | undefined {
  const odd = surplus([codesOf(source, tokens[SOURCE]), codesOf(target, tokens[TARGET])]);
  return odd.flat().length > 0 ? { kind: 'tags', score: 0.7, reason: describe(odd) } : undefined;
}

/** The digits of any script as 0 to 9. Unicode has each script's ten in a row, from a code that ends in 0 or 6. */
function withPlainDigits(text: string): string {
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    let zero = digit.codePointAt(0) ?? 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String(((digit.codePointAt(0) ?? 0) - zero) % 10);
  });
}

/** The numbers of a segment, whatever their separators. A time of the afternoon counts on the 24-hour clock. */
function numbersOf(tokens: readonly Token[]): { text: string; whole: string; parts: string[] }[] {
  const text = tokens
    .map((token) => token.space + (token.kind === 'placeholder' || token.key === '%' ? ' ' : token.text))
    .join('');
  const found = withPlainDigits(text).matchAll(/\d+(?:[.,:'’]\d+|[ \u00a0\u202f]\d{3}(?!\d))*( ?p\.? ?m\b)?/gi);
  return Array.from(found, ([written, afternoon = '']) => {
    const parts = written.match(/\d+/g) ?? [];
    const whole = parts.join('');
    if (afternoon) parts.splice(0, 1, String((Number(parts[0]) % 12) + 12));
    const bare = parts.map((part) => part.replace(/^0+/, '')).filter((part) => part || parts.length === 1);
    return { text: written.slice(0, written.length - afternoon.length), whole, parts: bare };
  });
}

export function numberMismatch(pair: Pair, tokens: Both<Token[]>): Fault | undefined {
  if (!/\p{Nd}/u.test(pair.source.text + pair.target.text)) return undefined;
  const numbers = both((side) => numbersOf(tokens[side]));
  const odd = both((side) => {
    const wholes = new Set(numbers[1 - side].map(({ whole }) => whole));
    const parts = new Set(numbers[1 - side].flatMap((number) => number.parts));
    const lacking = numbers[side].filter(
      (one) => !wholes.has(one.whole) && !one.parts.every((part) => parts.has(part)),
    );
    return [...new Set(lacking.map(({ text }) => text))];
  });
  const changed = odd[SOURCE].length > 0 && odd[TARGET].length > 0;
  // A small number on one side alone is most often written out on the other.
  if (!changed && odd.flat().every((text) => Number(text) <= 20)) return undefined;
  return { kind: 'numbers', score: changed ? 0.75 : 0.4, reason: describe(odd) };
}
