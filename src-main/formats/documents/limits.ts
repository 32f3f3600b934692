import type { LengthLimit } from '../../../src-shared/length-limit.ts';

/** Tools write `-1`, `0` or `*` for a bound that is not set. */
function boundOf(value: string | undefined): number | undefined {
  return (/^\s*\d{1,9}\s*$/.test(value ?? '') && Number(value)) || undefined;
}

/** The limit with these bounds, as a file spells them, if either is set. */
export function limitOf(unit: LengthLimit['unit'], most: string | undefined, least?: string): LengthLimit[] {
  const [max, min] = [boundOf(most), boundOf(least)];
  return max || min ? [{ unit, max, min }] : [];
}

/** Weblate's flag, and the mark that Android and Chrome strings have in their comments. */
const STATED = /\bmax-length:(\d+)|\bCHAR[ _-]LIMIT ?[=:] ?(\d+)/;

/** The limit that a comment or a list of flags states. */
export function limitIn(comment: string | undefined): LengthLimit[] {
  const [, flag, mark] = STATED.exec(comment ?? '') ?? [];
  return limitOf('characters', flag ?? mark);
}
