import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { agreeingWords } from '../../decoding/agreement.ts';
import { correctedWords } from '../../decoding/corrected.ts';
import type { Input } from '../../decoding/input.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { assemble } from '../../decoding/output/assembly.ts';
import { textOf, Writer } from '../../decoding/output/writer.ts';
import { type PartSettings, partsOf } from '../../decoding/parts.ts';
import { RESCORED, rescoredPaths } from '../../decoding/rescoring.ts';
import type { Weights } from '../../decoding/scoring.ts';
import { poolOf } from '../../methods/phrase-based/decoder.ts';
import type { Models } from '../../models/models.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { tokenise, withoutAccelerator } from '../../text/tokens.ts';
import { narrowed } from '../../text/width.ts';
import { SYSTEMS } from '../systems.ts';
import { openingsFor } from './openings.ts';
import { Typed } from './typed.ts';

/** Help with typing needs a segment's options all at once, and a longer one's would come too late. In tokens. */
const LONGEST_HELPED = 200;
/** How many translations are tried for one that has a space where the user has typed one. */
const TRIES = 20;

/** The options of `best` for a whole segment, unless it is empty or too long. */
export function optionsFor(
  models: Models,
  source: Segment,
  weights: Weights,
  settings: PartSettings,
): OptionPool | undefined {
  const { length } = tokenise({ ...source, text: narrowed(source.text) });
  if (length === 0 || length > LONGEST_HELPED) return undefined;
  const [{ input, hits }] = partsOf(models, source, true, { ...settings, longestPart: LONGEST_HELPED });
  return poolOf(SYSTEMS.best, input, weights, hits);
}

const NOTHING = plainSegment('');

/** The rest of the first stored translation that starts with the typed text. */
export function storedContinuation(stored: readonly Segment[], typed: string): Segment | undefined {
  const found = stored.find(({ text }) => text.startsWith(typed));
  return found && restOf(found, typed.length);
}

/** What the best translation that starts with the typed text adds to it. */
export function continuationOf(pool: OptionPool | undefined, text: string): Segment {
  if (!pool) return NOTHING;
  const { input, search } = pool;
  const typed = new Typed(input, text, joinedNounsIn(pool));
  const count = typed.tokens.length;
  if (count > 2 * LONGEST_HELPED) return NOTHING;
  const { limits } = SYSTEMS.best;
  const coverages = search.coveragesOf({ start: 0, end: input.length }, limits);
  const spaced = count > 0 && !typed.open;
  const writer = new Writer(input);
  const openings = openingsFor(pool, typed, coverages);
  const tries = spaced ? TRIES : 1;
  const found = search.after(openings, coverages, limits, input.models.scorer ? RESCORED : tries);
  // A continuation has no room for the warning that a guess needs.
  const corrections = input.corrections.filter(({ correction }) => !correction.isGuess);
  for (const { options } of rescoredPaths(pool, found, tries)) {
    const chosen = options.flatMap((option) => option.words);
    const words = agreeingAfter(typed, correctedWords(chosen, corrections, input, count), input);
    const written = writer.write(words);
    // The words of a quantity that was written as one do not stand beside the typed tokens.
    const isMerged = written.slice(0, count).some(({ quantity }) => quantity);
    if (spaced && !isMerged && !written[count]?.space) continue;
    const piece = { words, sources: [], origin: 'statistical', examples: [], confidence: 0 } as const;
    const { target } = assemble(input.segment, [{ input, pieces: [piece], written }]);
    if (isMerged && target.text.startsWith(text)) return restOf(target, text.length);
    if (isMerged && (written[count]?.text === '' || written[count - 1].quantity)) continue;
    const end = input.tokens[0].space.length + textOf(written.slice(0, count)).length;
    if (typed.open) return restOf(target, end - untyped(written[count - 1].text, typed.open.text));
    return restOf(target, spaced ? end + (written[count]?.space.length ?? 0) : text === '' ? 0 : end);
  }
  return NOTHING;
}

/** The nouns that the options offer, if the language joins them. */
function joinedNounsIn({ input, table }: OptionPool): Set<string> {
  const { german } = input.models.paradigms;
  const keys = german.applies ? table.all().flatMap(({ words }) => input.keysOf(words)) : [];
  return new Set([...new Set(keys)].filter((key) => german.isNoun(key)));
}

/** What is typed stays. The word at the caret may take another ending, if it still starts as typed. */
function agreeingAfter({ tokens, open }: Typed, words: readonly TargetWord[], input: Input): readonly TargetWord[] {
  const keeping = (count: number): readonly TargetWord[] => agreeingWords(words, input, (at) => at < count);
  if (!open) return keeping(tokens.length);
  const mended = keeping(tokens.length - 1);
  const form = mended[tokens.length - 1]?.modifier ?? input.keysOf(mended)[tokens.length - 1];
  return form?.startsWith(open.key) ? mended : keeping(tokens.length);
}

/** How many characters of a word remain after its typed start, in which an accelerator mark may differ. */
function untyped(word: string, start: string): number {
  if (word.startsWith(start)) return word.length - start.length;
  if (!/\p{L}/u.test(start)) return 0;
  const letters = withoutAccelerator(start).length;
  let at = 0;
  while (at < word.length && withoutAccelerator(word.slice(0, at)).length < letters) at++;
  return word.length - at;
}

function restOf({ text, tags }: Segment, start: number): Segment {
  return {
    text: text.slice(start),
    tags: tags.filter(({ at }) => at >= start).map((tag) => ({ ...tag, at: tag.at - start })),
  };
}
