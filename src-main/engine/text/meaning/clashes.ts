import type { Clash } from '../../../../src-shared/job-match.ts';
import type { Range, Segment } from '../../../../src-shared/segment.ts';
import { type Locale, localeOf } from '../quantities/locale.ts';
import { valueOfWord } from '../quantities/number-words.ts';
import { rangeOf, type Token, tokenise } from '../tokens.ts';
import { type Cue, cueReaderFor, rangeOfCue, withSense } from './cues.ts';
import { oppositesBetween } from './shifts.ts';

/** A word of no more letters, right after a number, is taken for its unit. */
const LONGEST_UNIT = 3;

/** The differences between an example's source and a segment that change what is said, the gravest first. */
export function clashesBetween(example: Segment, segment: Segment, language: string): Clash[] {
  if (example.text === segment.text) return [];
  const sides = [tokenise(example), tokenise(segment)];
  const keys = sides.map((tokens) => tokens.map(({ key }) => key));
  const cues = keys.map((own) => cueReaderFor(language).cuesIn(own));
  const clashes: Clash[] = [];
  const add = (kind: Clash['kind'], [example, segment]: Range[][]): void => {
    if (example.length + segment.length > 0) clashes.push({ kind, example, segment });
  };
  const ranges = (found: Cue[][]): Range[][] =>
    found.map((own, side) => own.map((cue) => rangeOfCue(cue, sides[side])));

  const opposites = oppositesBetween(cues[0], cues[1]);
  const negations = cues.map((own, side) => {
    // "Invalid" is a negation where the other side has "valid".
    const negates = ({ start }: Cue): boolean =>
      keys[1 - side].some(
        (key) => key.length > 2 && keys[side][start].endsWith(key) && !keys[1 - side].includes(keys[side][start]),
      );
    const isOpposite = ({ start }: Cue): boolean =>
      opposites.some((shift) => (side === 0 ? shift.source : shift.target).some((cue) => cue.start === start));
    return [
      ...withSense(own, 'negation'),
      ...withSense(own, 'negative').filter((cue) => negates(cue) && !isOpposite(cue)),
    ];
  });
  if (negations[0].length !== negations[1].length) add('negation', ranges(negations));
  add('opposite', ranges([opposites.flatMap(({ source }) => source), opposites.flatMap(({ target }) => target)]));

  const counted = sides.map((tokens) => amountsIn(tokens, localeOf(language)));
  // In many languages "one" is an article too, so it counts only against another number.
  const isOne = ({ text }: Amount): boolean => text === 'one';
  const isDifferent = (side: number): boolean =>
    counted[side].some((own) => !isOne(own) && !counted[1 - side].some(({ text }) => text === own.text));
  const amounts = counted.map((own, side) => own.filter((amount) => !isOne(amount) || isDifferent(1 - side)));
  add(
    'quantity',
    amounts.map((own, side) =>
      own.filter(({ text }) => !counted[1 - side].some((other) => other.text === text)).map(({ range }) => range),
    ),
  );
  return clashes;
}

/** A number in digits with its unit, or one in words. Equal amounts have the same `text`. */
interface Amount {
  text: string;
  range: Range;
}

function amountsIn(tokens: readonly Token[], locale: Locale): Amount[] {
  return tokens.flatMap((token, at) => {
    const value = token.kind === 'word' ? valueOfWord(token.key, locale) : undefined;
    if (value !== undefined) return { text: value === 1 ? 'one' : String(value), range: rangeOf(token) };
    if (token.kind !== 'number') return [];
    const next = tokens[at + 1];
    const last = next?.kind === 'word' && next.text.length <= LONGEST_UNIT ? next : token;
    return {
      text: token.text + (last === token ? '' : last.key),
      range: { start: token.start, end: rangeOf(last).end },
    };
  });
}
