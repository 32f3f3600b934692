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
  /** Set on a subtitle, whose bounds are the user's. `lead` is the length of the speaker's dash before it. */
  cue?: { seconds: number; lead: number; bounds?: SubtitleLimits };
}

/** Spaces and punctuation count, and line breaks do not. */
export interface SubtitleLimits {
  /** Characters in a line. */
  lineLength: number;
  /** Characters a second. */
  readingSpeed: number;
}

const DENSE_SCRIPTS: Record<string, SubtitleLimits | undefined> = {
  ja: { lineLength: 13, readingSpeed: 4 },
  ko: { lineLength: 16, readingSpeed: 12 },
  zh: { lineLength: 16, readingSpeed: 9 },
};

/** The user's limits, or else those that are customary for subtitles in the language. */
export function subtitleLimitsFor(language: string, own: Partial<SubtitleLimits> = {}): SubtitleLimits {
  const usual = DENSE_SCRIPTS[language.split('-')[0]] ?? { lineLength: 42, readingSpeed: 17 };
  return { lineLength: own.lineLength ?? usual.lineLength, readingSpeed: own.readingSpeed ?? usual.readingSpeed };
}

/** The length of each line of a subtitle, and its characters a second, rounded up to a tenth. A cue of no time has none. */
export function measureCue({ cue, taken = 0 }: LengthLimit, text: string): { lines: number[]; speed?: number } {
  const lengths = text.split('\n').map((line) => lengthIn('characters', line.trim()));
  const total = lengths.reduce((sum, length) => sum + length, taken);
  const speed = cue && cue.seconds > 0 ? Math.ceil((10 * total) / cue.seconds - 1e-9) / 10 : undefined;
  return { lines: lengths.map((length, at) => length + (at === 0 ? (cue?.lead ?? 0) : 0)), speed };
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
