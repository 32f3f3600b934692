import type { Range } from '../../../../src-shared/segment.ts';
import { abbreviationsOf } from '../../text/abbreviations.ts';
import type { Fault, Subject } from './check.ts';

const MARKS: [name: string, pattern: RegExp][] = [
  ['an ellipsis', /(?:\.\.\.|…|⋯|。。。)$/],
  ['a full stop', /(?:[.。．｡।۔։።។။]|፡፡)$/],
  ['a question mark', /[?？؟፧\u037e]$/],
  ['an exclamation mark', /[!！]$/],
  ['a colon', /[:：፦፥]$/],
  ['a semicolon', /[;；؛፤]$/],
];

/** What may follow the last mark: closing quotes and brackets, markup, and a menu's accelerator as in 打开(_O). */
const TRAILER = /(?:[(（][_&~]\w[)）]|\\[nrt]|<\/?\w{1,20} ?\/?>|%>|[\s\p{Cf}"'’‘”“»«›‹」』)）\]*])$/u;
const LONGEST_ENDING = 200;
/** Languages that close a sentence with no mark. */
const UNMARKED = /^(th|lo)\b/;

interface Ending {
  name?: string;
  range: Range;
}

function endingOf(whole: string, language: string): Ending {
  const offset = Math.max(whole.length - LONGEST_ENDING, 0);
  let text = whole.slice(offset);
  while (TRAILER.test(text)) text = text.replace(TRAILER, '');
  if (/^el\b/.test(language)) text = text.replace(/;$/, '?');
  const end = offset + text.length;
  const [name, pattern] = (!/&#?\w+;$/.test(text) && MARKS.find(([, mark]) => mark.test(text))) || [];
  return { name, range: { start: end - (pattern?.exec(text)?.[0].length ?? 0), end } };
}

/** A full stop that may belong to the last word, or to a quotation or an aside, rather than to the segment. */
function isDoubtful(text: string, { name, range }: Ending, language: string): boolean {
  if (name !== 'a full stop') return name !== undefined && /^\s*[)）]/.test(text.slice(range.end));
  const [word] = /[\p{L}.]*$/u.exec(text.slice(Math.max(range.start - 20, 0), range.start)) ?? [''];
  const { leading, others, units } = abbreviationsOf(language.split('-')[0]);
  const isListed = (form: string): boolean =>
    form === 'etc' || leading.has(form) || others.has(form) || units.has(form);
  return /^(?:\p{L}\.)+\p{L}$/u.test(word) || isListed(word) || isListed(word.toLowerCase());
}

export function* checkPunctuation({ source, target, languages }: Subject): Generator<Fault> {
  const [given, written] = [endingOf(source.text, languages.source), endingOf(target.text, languages.target)];
  if (given.name === written.name) return;
  if (!written.name && (UNMARKED.test(languages.target) || isDoubtful(source.text, given, languages.source))) return;
  if (!given.name && (UNMARKED.test(languages.source) || isDoubtful(target.text, written, languages.target))) return;
  yield {
    name: `${given.name ?? 'none'} as ${written.name ?? 'none'}`,
    message: given.name
      ? `The source ends in ${given.name}, but the translation ${written.name ? `in ${written.name}` : 'does not'}.`
      : `The translation ends in ${written.name}, but the source does not.`,
    source: given.name ? [given.range] : [],
    target: written.name ? [written.range] : [],
  };
}
