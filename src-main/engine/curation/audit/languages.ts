import type { Fault } from '../../../../src-shared/audit.ts';
import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import { type Detector, detectedAs } from '../../text/language-detector.ts';
import type { Token } from '../../text/tokens.ts';
import { type Both, both, SOURCE, TARGET } from '../wordbook.ts';

/** Shorter text, in bytes of UTF-8, is in too many languages at once. */
const LEAST_BYTES = 20;
/** The same goes for fewer words than this, such as *maximum altitude*, unless their script tells the language. */
const LEAST_LATIN_WORDS = 4;
const MOST_CHARACTERS = 200;
/** By how much another language must outscore the right one: in long text, and further in the shortest. */
const MARGIN = 0.07;
const SHORT_MARGIN = 0.13;
/** A segment is not given to the detector if this share of its words have been in segments that it passed. */
const VOUCHED_SHARE = 0.75;

const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Finds segments in another language than their side's. Words that both sides have, such as names, do not count. */
export class LanguageCheck {
  private readonly wanted: Both<string>;
  private readonly vouched = both(() => new Set<string>());

  constructor(
    { source, target }: LanguagePair,
    private readonly detector: Detector,
  ) {
    this.wanted = [detectedAs(source), detectedAs(target)];
  }

  check({ source, target }: Pair, tokens: Both<Token[]>): Fault | undefined {
    const words = both((side) => tokens[side].filter(({ kind }) => kind === 'word'));
    const verdicts = both((side) => {
      const shared = new Set(words[1 - side].map(({ key }) => key));
      return this.verdict(
        side,
        words[side].filter(({ key }) => !shared.has(key)),
      );
    });
    const side = verdicts[TARGET] ? TARGET : SOURCE;
    const verdict = verdicts[side];
    if (!verdict) return undefined;
    const fault = { kind: 'wrong-language', score: Math.min(0.98, 0.55 + 1.5 * verdict.margin) } as const;
    if (verdicts[SOURCE]?.language === this.wanted[TARGET] && verdicts[TARGET]?.language === this.wanted[SOURCE]) {
      return {
        ...fault,
        reason: 'The source and the target have changed places.',
        repair: { source: target, target: source },
      };
    }
    return {
      ...fault,
      reason: `The ${side === SOURCE ? 'source' : 'target'} seems to be in ${NAMES.of(verdict.language)}.`,
    };
  }

  private verdict(side: number, words: readonly Token[]): { language: string; margin: number } | undefined {
    const [wanted, vouched] = [this.wanted[side], this.vouched[side]];
    if (words.filter(({ key }) => vouched.has(key)).length >= VOUCHED_SHARE * words.length) return undefined;
    const text = words
      .map(({ key }) => key)
      .join(' ')
      .slice(0, MOST_CHARACTERS);
    const bytes = new TextEncoder().encode(text).length;
    if (bytes < LEAST_BYTES || (words.length < LEAST_LATIN_WORDS && /\p{sc=Latin}/u.test(text))) return undefined;
    const scores = this.detector.scores(text);
    const [language, best] = Object.entries(scores).reduce((a, b) => (b[1] > a[1] ? b : a), [wanted, 0]);
    if (language === wanted) for (const { key } of words) vouched.add(key);
    // Of a language that the detector lacks, it can only say that a text is plainly the other side's.
    const known = this.detector.languages.has(wanted);
    if (!known && language !== this.wanted[1 - side]) return undefined;
    const rivals = Object.entries(scores).flatMap(([other, score]) => (other === language ? [] : score));
    const margin = best - (known ? (scores[wanted] ?? Math.min(best, ...rivals) / 2) : Math.max(0, ...rivals));
    return best > 0.6 && margin > MARGIN + (SHORT_MARGIN * LEAST_BYTES) / bytes ? { language, margin } : undefined;
  }
}
