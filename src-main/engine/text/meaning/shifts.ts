import { type Cue, isPole, withSense } from './cues.ts';
import { OPPOSITES } from './word-lists.ts';

/** A way in which a target says something else than its source, with the cues that show it. */
export interface Shift {
  kind: 'lost negation' | 'added negation' | 'opposite';
  source: Cue[];
  target: Cue[];
}

/** Negations that are no more tokens apart than this may be one, as in "no … nunca" or "neither … nor". */
const CONCORD = 3;

/**
 * Holds the cues of a translation against those of its source. A negation with an opposite is no shift, since "not
 * above" is "below", and nor is a negation with a limit, since "not less than" is "at least".
 */
export function shiftsBetween(source: readonly Cue[], target: readonly Cue[]): Shift[] {
  if (source.length + target.length === 0) return [];
  const opposites = oppositesBetween(source, target);
  const [lost, added] = [unanswered(source, target), unanswered(target, source)];
  const shifts: Shift[] = [];
  if (lost > opposites.length)
    shifts.push({ kind: 'lost negation', source: withSense(source, 'negation'), target: [] });
  if (added > opposites.length + withSense(source, 'restriction').length)
    shifts.push({ kind: 'added negation', source: [], target: withSense(target, 'negation') });
  const negated = Math.abs(withSense(source, 'negation').length - withSense(target, 'negation').length);
  // Where the source has both senses, a free translation may well change their numbers.
  const plain = opposites.filter((shift) => count(source, shift.target[0].sense) === 0);
  return [...shifts, ...plain.slice(negated)];
}

/** The senses that the target has less often than the source, while it has their opposites more often. */
export function oppositesBetween(source: readonly Cue[], target: readonly Cue[]): Shift[] {
  if (target.length === 0 || !source.some(({ sense }) => isPole(sense))) return [];
  const shifts: Shift[] = [];
  for (const [one, other] of OPPOSITES) {
    const gain = count(target, one) - count(source, one);
    if (gain === 0 || gain * (count(target, other) - count(source, other)) >= 0) continue;
    const [was, is] = gain < 0 ? [one, other] : [other, one];
    shifts.push({ kind: 'opposite', source: withSense(source, was), target: withSense(target, is) });
  }
  return shifts;
}

/** How many negations of one side nothing on the other side can stand for. */
export function unanswered(side: readonly Cue[], answers: readonly Cue[]): number {
  const negations = withSense(side, 'negation');
  if (negations.length === 0) return 0;
  // "Never" is too strong to be left to a word that is only guessed to be negative.
  const other = count(side, 'never') > 0 ? answers.filter(({ learned }) => !learned) : answers;
  const distinct = negations.filter(({ start }, at) => at === 0 || start - negations[at - 1].end >= CONCORD).length;
  const surplus = (...senses: Cue['sense'][]): number =>
    Math.max(0, withSense(other, ...senses).length - withSense(side, ...senses).length);
  const isComparison = withSense(side, 'more', 'less', 'before', 'after').length > 0;
  const plain = Math.max(count(other, 'negation'), count(other, 'particle'));
  return distinct - plain - surplus('negative') - (isComparison ? surplus('minimum', 'maximum') : 0);
}

function count(cues: readonly Cue[], wanted: Cue['sense']): number {
  let found = 0;
  for (const { sense } of cues) if (sense === wanted) found++;
  return found;
}

/** Says what is wrong. `source` and `target` hold each token's text, with the space before it. */
export function messageOf(shift: Shift, source: readonly string[], target: readonly string[]): string {
  const quote = (cues: Cue[], tokens: readonly string[]): string =>
    [...new Set(cues.map(({ start, end }) => `“${tokens.slice(start, end).join('').trim()}”`))].join(' or ');
  const [was, is] = [quote(shift.source, source), quote(shift.target, target)];
  if (shift.kind === 'lost negation') return `The negation ${was} is missing from the translation.`;
  if (shift.kind === 'added negation') return `The translation has a negation, ${is}, that the source lacks.`;
  return `The translation has ${is}, the opposite of ${was}.`;
}
