/** How long a client's file allows a translation to be. Tags do not count. */
export interface LengthLimit {
  min?: number;
  max?: number;
  /** Code points, or bytes in an encoding. */
  unit: 'characters' | 'utf-8' | 'utf-16' | 'utf-32';
  /** Set where it holds for several segments together: to a number that those of one document share. */
  scope?: number;
  /** How much of it other text takes, such as the spaces between those segments. */
  taken?: number;
}

export function lengthIn(unit: LengthLimit['unit'], text: string): number {
  const composed = text.normalize('NFC');
  if (unit === 'utf-8') return new TextEncoder().encode(composed).length;
  return unit === 'utf-16' ? composed.length * 2 : [...composed].length * (unit === 'utf-32' ? 4 : 1);
}

/** As in "at most 20 characters". */
export function describeLimit({ min, max, unit }: LengthLimit): string {
  const bounds = max === undefined ? `at least ${min}` : min ? `${min} to ${max}` : `at most ${max}`;
  const noun = `${unit === 'characters' ? 'character' : 'byte'}${(max ?? min) === 1 ? '' : 's'}`;
  return `${bounds} ${noun}${unit === 'characters' ? '' : ` in ${unit.toUpperCase()}`}`;
}
