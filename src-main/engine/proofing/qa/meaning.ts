import type { Range } from '../../../../src-shared/segment.ts';
import { type Cue, cueReaderFor, rangeOfCue } from '../../text/meaning/cues.ts';
import { messageOf, shiftsBetween } from '../../text/meaning/shifts.ts';
import type { Token } from '../../text/tokens.ts';
import type { Fault, Subject } from './check.ts';

/** A negation that is lost or added, and a word that has become its opposite. Both languages need a word list. */
export function checkMeaning({ source, target, languages }: Subject): Fault[] {
  const readers = [cueReaderFor(languages.source), cueReaderFor(languages.target)];
  if (!readers.every(({ hasList }) => hasList) || source.text === target.text) return [];
  const keys = [source, target].map(({ tokens }) => tokens.map(({ key }) => key));
  const [sourceTexts, targetTexts] = [source, target].map(({ tokens }) =>
    tokens.map(({ space, text }) => space + text),
  );
  const ranges = (cues: Cue[], tokens: Token[]): Range[] => cues.map((cue) => rangeOfCue(cue, tokens));
  // A keyword that both texts have, as in "NOT NULL", negates nothing.
  const isKeyword = ({ start }: Cue): boolean =>
    /^\p{Lu}{2,}$/u.test(source.tokens[start].text) &&
    target.tokens.some(({ text }) => text === source.tokens[start].text);
  const sourceCues = readers[0].cuesIn(keys[0]).filter((cue) => !isKeyword(cue));
  return shiftsBetween(sourceCues, readers[1].cuesIn(keys[1])).map((shift) => ({
    name: shift.kind === 'opposite' ? `opposite of ${shift.source[0].sense}` : shift.kind,
    message: messageOf(shift, sourceTexts, targetTexts),
    source: ranges(shift.source, source.tokens),
    target: ranges(shift.target, target.tokens),
    excuse: { kind: 'meaning', shift: shift.kind, source: keys[0], target: keys[1] },
  }));
}
