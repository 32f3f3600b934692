import { plainSegment, type Range } from '../../../../src-shared/segment.ts';
import type { PieceAlternative, Span } from '../../../../src-shared/suggestion.ts';
import { positions } from '../../base/arrays.ts';
import { END } from '../../corpus/sentences.ts';
import { agreeingWords } from '../../decoding/agreement.ts';
import type { Input } from '../../decoding/input.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { textOf, Writer } from '../../decoding/output/writer.ts';
import { piecesOf } from '../../decoding/provenance.ts';
import { rescoredPaths } from '../../decoding/rescoring.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { tokenise } from '../../text/tokens.ts';

const LIMITS = { pops: 100, beam: 10, distortion: 3 };
const SOUGHT = 30;
const MOST_ALTERNATIVES = 8;
/** How far below the best an alternative may score and still be worth reading. */
const MOST_BEHIND = 7;
/** The words around a piece are fixed, so the language model counts for more than in a free search. */
const CONTEXT_WEIGHT = 0.6;

/** The other translations of a piece's source words, ranked by their scores and by how they fit its neighbours. */
export function alternativesFor(
  pool: OptionPool | undefined,
  target: string,
  piece: Pick<Span, 'source' | 'target'>,
): PieceAlternative[] {
  const run = pool && runOf(pool.input, piece.source);
  if (!pool || !run) return [];
  const { input } = pool;
  const tokens = tokenise(plainSegment(target));
  const wordsOf = (kept: typeof tokens): TargetWord[] =>
    kept.map(({ key, text }) => ({ word: input.models.base.target.vocabulary.find(key), key, text, sources: [] }));
  const before = wordsOf(tokens.filter(({ start }) => start < piece.target.start));
  const after = wordsOf(tokens.filter(({ start }) => start >= piece.target.end));
  const fitting = pool.search
    .hole(run, LIMITS, SOUGHT)
    .map(({ options, score }) => {
      const words = options.flatMap((option) => option.words);
      return { options, score: score + CONTEXT_WEIGHT * fitOf(input, before, words, after) };
    })
    .sort((a, b) => b.score - a.score);
  const worthReading = fitting.filter(({ score }) => score >= fitting[0].score - MOST_BEHIND);

  const writer = new Writer(input);
  const seen = new Set(['', lettersOf(target.slice(piece.target.start, piece.target.end))]);
  const found: PieceAlternative[] = [];
  for (const { options } of rescoredPaths(pool, worthReading, SOUGHT, { before, after })) {
    if (found.length === MOST_ALTERNATIVES) break;
    // They agree among themselves only, so that the user can still overrule a rule by a neighbour's form.
    const words = agreeingWords(
      options.flatMap((option) => option.words),
      input,
    );
    const text = textOf(writer.write([...before, ...words]).slice(before.length));
    if (seen.has(lettersOf(text))) continue;
    seen.add(lettersOf(text));
    const pieces = piecesOf(options, input);
    const examples = new Set(pieces.flatMap((each) => each.examples));
    found.push({
      text,
      origin: pieces[0].origin,
      examples: [...examples].map((index) => input.models.base.idOf(index)),
    });
  }
  return found;
}

/** Alternatives that differ only in their marks are not worth a line each. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** The run of input tokens that the ranges span, unless it has no word, or a word of content in it is another piece's. */
function runOf({ tokens, words, models }: Input, ranges: readonly Range[]): Range | undefined {
  const own = positions(0, tokens.length).filter((at) =>
    ranges.some(({ start, end }) => start <= tokens[at].start && tokens[at].start < end),
  );
  if (!own.some((at) => tokens[at].kind === 'word')) return undefined;
  const run = { start: own[0], end: own[own.length - 1] + 1 };
  const others = positions(run.start, run.end).filter((at) => !own.includes(at));
  return others.every((at) => tokens[at].kind === 'word' && models.sourceWords.contentOf(words[at]) < 0.5)
    ? run
    : undefined;
}

/** What its neighbours add to the log probability of a piece, up to a constant. */
function fitOf({ models }: Input, before: TargetWord[], words: TargetWord[], after: TargetWord[]): number {
  const model = models.words.scorer();
  const scoreOf = (start: number, all: readonly Pick<TargetWord, 'word'>[]): number => {
    let state = start;
    let score = 0;
    for (const { word } of all) {
      score += model.score(state, word);
      state = model.next;
    }
    return score;
  };
  return scoreOf(model.start, [...before, ...words, ...after, { word: END }]) - scoreOf(model.empty, words);
}
