import type { QaWarning } from '../../../../src-shared/qa.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { negationsOf } from '../../corpus/negations.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import { type Shift, shiftsBetween } from '../../text/meaning/shifts.ts';
import { CLOSING_QUOTE } from '../../text/tokens.ts';

/**
 * A way of writing that is no fault if the examples have it too. `target` is the text in question, which does not
 * count.
 */
export type Excuse =
  | { kind: 'doubled'; word: string; target: string }
  | { kind: 'kept'; words: string[]; target: string }
  /** Token keys, among which the examples may know a negative word that the word lists lack. */
  | { kind: 'meaning'; shift: Shift['kind']; source: string[]; target: string[] }
  | { kind: 'spacing'; mark: string; space: string };

/** A warning that is dropped if the examples have its excuse. */
export type Suspicion = QaWarning & { excuse?: Excuse };

const SAMPLE = 200;
/** A large memory holds slips too: "de de" is there, but in far fewer of the word's occurrences than this. */
const LEAST_DOUBLED_SHARE = 0.003;
const LEAST_KEPT_SHARE = 0.25;
/** A way of spacing is a habit if this share of the mark's occurrences have it. */
const LEAST_SPACING_SHARE = 0.2;

/** Whether the live examples attest each habit. */
export function attested(base: ExampleBase, excuses: Excuse[]): boolean[] {
  const { source, target } = base;
  const find = (side: Side, keys: string[]): { count: number; places: number[] } => {
    const words = keys.map((key) => side.vocabulary.find(key));
    if (words.some((word) => word < 0)) return { count: 0, places: [] };
    const found = side.suffixes.find(words);
    const places = side.suffixes.sample(found, SAMPLE).filter((place) => base.isLive(side.sentenceAt(place)));
    return { count: found.count, places };
  };
  const isOther = (example: number, text: string): boolean => target.segment(example).text !== text;

  const isKept = (key: string, text: string): boolean => {
    const word = target.vocabulary.find(key);
    const examples = find(source, [key]).places.map((place) => source.sentenceAt(place));
    const keeping = examples.filter((example) => target.sentence(example).includes(word));
    return keeping.length >= LEAST_KEPT_SHARE * examples.length && keeping.some((example) => isOther(example, text));
  };
  const judge = (excuse: Excuse): boolean => {
    if (excuse.kind === 'meaning') {
      const negations = negationsOf(base);
      const shifts = shiftsBetween(
        negations.cuesIn('source', excuse.source),
        negations.cuesIn('target', excuse.target),
      );
      return shifts.every(({ kind }) => kind !== excuse.shift);
    }
    if (excuse.kind === 'kept') return excuse.words.every((key) => isKept(key, excuse.target));
    if (excuse.kind === 'doubled') {
      const { count, places } = find(target, [excuse.word, excuse.word]);
      const isHabit = count >= LEAST_DOUBLED_SHARE * find(target, [excuse.word]).count;
      return isHabit && places.some((place) => isOther(target.sentenceAt(place), excuse.target));
    }
    const spaces = find(target, [excuse.mark === '»' ? CLOSING_QUOTE : excuse.mark])
      .places.filter((place) => target.spaceAt(place + 1) !== '' || target.words[place + 1] === END)
      .filter((place) => target.formAt(place) === excuse.mark)
      .map((place) => target.spaceAt(place));
    // With no evidence either way, any space will do.
    if (spaces.length < 5) return excuse.space !== '';
    return spaces.filter((space) => space === excuse.space).length >= LEAST_SPACING_SHARE * spaces.length;
  };

  const verdicts = new Map<string, boolean>();
  return excuses.map((excuse) => {
    const key = JSON.stringify(excuse);
    const verdict = verdicts.get(key) ?? judge(excuse);
    verdicts.set(key, verdict);
    return verdict;
  });
}

/** Drops the suspicions that the memory excuses. `attest` answers for each excuse in turn. */
export async function settle(
  suspicions: Suspicion[][],
  attest: (excuses: Excuse[]) => boolean[] | Promise<boolean[]>,
): Promise<QaWarning[][]> {
  const excuses = suspicions.flat().flatMap(({ excuse }) => excuse ?? []);
  const verdicts = excuses.length > 0 ? await attest(excuses) : [];
  let next = 0;
  return suspicions.map((all) => all.flatMap(({ excuse, ...warning }) => (excuse && verdicts[next++] ? [] : warning)));
}
