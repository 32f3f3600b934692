import { UserError } from '../../src-shared/errors.ts';
import { canonicalLanguage, languageFit, languageName } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { detectedAs, loadDetector } from '../engine/text/language-detector.ts';
import type { Reading, Unit } from './memory-format.ts';

/** The languages of a file that does not name its own. */
export function assumedLanguages(file: string, { languages: { source, target } }: Reading): LanguagePair {
  if (source && target) return { source, target };
  throw new UserError('languages', `${file} does not name its languages. Give them`, { file, ending: '.' });
}

/** The second language of a file that names only `known`. */
export function otherLanguage(known: string, file: string, reading: Reading): string {
  const code = canonicalLanguage(known) ?? 'und';
  const fitOf = (language?: string): number => (language ? languageFit(language, code) : 0);
  const { source, target } = reading.languages;
  return (fitOf(target) > fitOf(source) ? source : target) ?? assumedLanguages(file, reading).target;
}

/** How many pairs of a file show its languages. */
const SAMPLE_PAIRS = 50;

/*
 * The limits were chosen on random tables of programs' messages in English, French, German and Spanish. Of tables with
 * three rows of one or two words, none in 5,000 leaned past the first the wrong way, and under 0.5% past the second.
 * No column of 60 characters scored less for its own language than for another.
 */
const REVERSED_LEAN = -0.6;
const DOUBTFUL_LEAN = -0.1;
const FOREIGN_MARGIN = 0.15;
const LEAST_BYTES = 3;
const LEAST_PAIRS = 3;
const LEAST_CHARACTERS = 60;

export interface LanguageFindings {
  /** `given` also where the text does not tell. */
  order: 'given' | 'doubtful' | 'reversed';
  /** A side that is plainly in neither language. */
  foreign?: { side: number; language: string };
}

/** Holds pairs of texts against the languages that they are taken for. Words that both texts have do not count. */
export async function checkLanguages(
  pairs: [string, string][],
  languages: [string, string],
): Promise<LanguageFindings> {
  const [first, second] = languages.map(detectedAs);
  if (first === second) return { order: 'given' };
  const detector = await loadDetector();
  const distinct = new Map<string, string[]>();
  for (const pair of pairs) {
    const words = pair.map(
      (text): string[] =>
        text
          .slice(0, 500)
          .toLowerCase()
          .match(/[\p{L}\p{M}]+/gu) ?? [],
    );
    const own = words.map((side, at) => side.filter((word) => !words[1 - at].includes(word)).join(' '));
    if (own.every((text) => Buffer.byteLength(text) >= LEAST_BYTES)) distinct.set(own.join('\n'), own);
  }
  const texts = [...distinct.values()];
  const preference = (text: string): number => {
    const scores = detector.scores(text);
    return (scores[first] ?? 0) - (scores[second] ?? 0);
  };
  // Chance grows with the square root of the number of pairs.
  const lean = texts.reduce((sum, [a, b]) => sum + preference(a) - preference(b), 0) / Math.sqrt(texts.length || 1);
  const isReversed = lean < REVERSED_LEAN && texts.length >= LEAST_PAIRS;
  const isDoubtful = lean < (texts.length > 1 ? DOUBTFUL_LEAN : REVERSED_LEAN);
  const order = isReversed ? 'reversed' : isDoubtful ? 'doubtful' : 'given';
  // The detector knows Serbian in one of its two scripts only.
  if (![first, second].every((code) => detector.languages.has(code) && code !== 'sr')) return { order };
  for (const side of [0, 1]) {
    const text = [...new Set(texts.flatMap((pair) => pair[side].split(' ')))].join(' ');
    const scores = detector.scores(text);
    const [language, best] = Object.entries(scores).sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
    const margin = best - Math.max(scores[first] ?? 0, scores[second] ?? 0);
    if (text.length >= LEAST_CHARACTERS && best > 0.7 && margin > FOREIGN_MARGIN) {
      return { order, foreign: { side, language } };
    }
  }
  return { order };
}

/** For each text, how much more it looks like the first language than like the second. */
async function leansOf(texts: [string, string], languages: [string, string]): Promise<number[]> {
  const [first, second] = languages.map(detectedAs);
  const detector = await loadDetector();
  return texts.map(detector.scores).map((scores) => (scores[first] ?? 0) - (scores[second] ?? 0));
}

/** Whether both texts seem to be in the same one of two languages. */
export async function isMonolingual(texts: [string, string], languages: [string, string]): Promise<boolean> {
  const leans = await leansOf(texts, languages);
  return leans.every((lean) => lean < DOUBTFUL_LEAN) || leans.every((lean) => -lean < DOUBTFUL_LEAN);
}

/** Whether the first text seems to be in the first language, and the second in the second. */
export async function seemsPair(texts: [string, string], languages: [string, string]): Promise<boolean> {
  const [first, second] = await leansOf(texts, languages);
  return first > 0 && second < 0;
}

/** Turns the units of a file that names no languages, if its first ones are plainly the other way round. */
export async function* inTrueOrder(units: AsyncIterable<Unit>, { warn }: Reading): AsyncGenerator<Unit> {
  const head: Unit[] = [];
  let isReversed: boolean | undefined;
  const turned = (unit: Unit): Unit => {
    if (!isReversed || unit.original) return unit;
    const [first, second] = unit.variants;
    return {
      ...unit,
      variants: [first, second].map((each, at) => ({ ...each, language: [second, first][at].language })),
    };
  };
  async function decide(): Promise<void> {
    const unnamed = head.filter(({ original }) => !original).map(({ variants }) => variants);
    isReversed = false;
    if (unnamed.length < LEAST_PAIRS) return;
    const [{ language: source }, { language: target }] = unnamed[0];
    const pairs = unnamed.map(([a, b]): [string, string] => [a.segment.text, b.segment.text]);
    isReversed = (await checkLanguages(pairs, [source, target])).order === 'reversed';
    if (isReversed) warn(`the sources are in ${languageName(target)}, so the two sides were taken the other way round`);
  }
  for await (const unit of units) {
    if (isReversed !== undefined) yield turned(unit);
    else if (head.push(unit) === SAMPLE_PAIRS) {
      await decide();
      yield* head.splice(0).map(turned);
    }
  }
  if (isReversed === undefined) await decide();
  yield* head.map(turned);
}
