import type { DateOrder } from '../../../../src-shared/import.ts';
import type { LengthLimit } from '../../../../src-shared/length-limit.ts';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { QaCheck, QaFix } from '../../../../src-shared/qa.ts';
import type { Range, Segment } from '../../../../src-shared/segment.ts';
import type { Termbase } from '../../text/terms.ts';
import type { Token, TokenKind } from '../../text/tokens.ts';
import type { Excuse } from './excuses.ts';

export interface CheckedText extends Segment {
  tokens: Token[];
}

/** A segment with a translation, as every check is given it. */
export interface Subject {
  source: CheckedText;
  target: CheckedText;
  languages: LanguagePair;
  termbase: Termbase;
  key?: string;
  dateOrder?: DateOrder;
  limits?: LengthLimit[];
}

export interface Fault {
  /** Tells the fault from the check's others in the segment. Faults with the same name are shown as one. */
  name: string;
  message: string;
  source?: Range[];
  target?: Range[];
  fix?: QaFix;
  other?: number;
  /** What the memory would have to show for this to be no fault. */
  excuse?: Excuse;
}

/** To add a check, write one, list it in `checks.ts`, and name it in `QA_CHECKS`. */
export type Check = (subject: Subject) => Iterable<Fault>;

export type Checks = Partial<Record<QaCheck, Check>>;

const LONGEST_QUOTATION = 80;

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION - 1)}…` : text}”`;
}

/** Whether tokens of this kind go into a translation as they are. */
export function isVerbatim(kind: TokenKind): boolean {
  return kind === 'placeholder' || kind === 'markup' || kind === 'url';
}

/** The text with some kinds of token blanked, so that offsets still hold. */
export function blanked({ text, tokens }: CheckedText, isBlanked: (kind: TokenKind) => boolean): string {
  const characters = text.split('');
  for (const { kind, start, text } of tokens) if (isBlanked(kind)) characters.fill('\0', start, start + text.length);
  return characters.join('');
}

export function rangeOfMatch({ index, 0: text }: RegExpExecArray): Range {
  return { start: index, end: index + text.length };
}

/** The items of `some` that `others` has no partner for. Each partner serves once. */
export function unmatched<Item>(some: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const partners = new Map<string, number>();
  for (const key of others.map(keyOf)) partners.set(key, (partners.get(key) ?? 0) + 1);
  return some.filter((item) => {
    const left = partners.get(keyOf(item)) ?? 0;
    partners.set(keyOf(item), left - 1);
    return left <= 0;
  });
}
