import type { Origin } from '../../../src-shared/suggestion.ts';
import { hasLiveWord } from '../corpus/occurrences.ts';
import { END } from '../corpus/sentences.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { chanceOf, cluesOf } from './confidence.ts';
import type { Input } from './input.ts';
import type { Option, Piece, Stretch } from './option.ts';

const MOST_CITED = 20;
/** A single word is owed to an example only if that is at least this like the input. Otherwise counts chose it. */
const LEAST_SIMILARITY = 0.2;

/** The pieces of the translation that these options make. */
export function piecesOf(options: readonly Option[], input: Input): Piece[] {
  const { base } = input.models;
  const stretches = options.flatMap(stretchesOf);
  const mends = input.neighbourhood && mendsOf(stretches, input);
  return stretches.map(({ option, words }) => {
    const examples = [...new Set(option.support.occurrences.map(({ example }) => example))];
    const clues = cluesOf(option, input, words);
    const unknown =
      option.kind === 'copy' &&
      input.tokens[option.start].kind === 'word' &&
      !hasLiveWord(base, base.source, input.words[option.start]);
    return {
      words,
      sources: words.length === option.ownWords.length ? option.ownSources : words.flatMap(({ sources }) => sources),
      origin: option.category === undefined ? originOf(option, input) : 'category',
      category: option.category,
      dictionary: option.entry?.dictionary,
      examples: (input.neighbourhood?.nearestFirst(examples) ?? examples).slice(0, MOST_CITED),
      confidence: chanceOf(clues, input.calibration),
      clues,
      mends,
      ...(unknown && { unknown }),
    };
  });
}

function stretchesOf(option: Option): Stretch[] {
  const stretches: Stretch[] = [];
  for (const word of option.words) {
    const filler = option.fillers.find(({ words }) => words.includes(word));
    if (filler?.words[0] === word) stretches.push(...stretchesOf(filler));
    else if (filler) continue;
    else if (stretches.at(-1)?.option === option) stretches[stretches.length - 1].words.push(word);
    else stretches.push({ option, words: [word] });
  }
  return stretches;
}

function originOf({ kind, ownSources, support }: Option, { neighbourhood }: Input): Origin {
  if (kind === 'copy') return 'copied';
  if (kind === 'term' || kind === 'dictionary') return kind;
  if (!neighbourhood || kind === 'gloss' || kind === 'stem') return 'statistical';
  return ownSources.length > 1 || neighbourhood.nearestOf(support.occurrences) >= LEAST_SIMILARITY
    ? 'example'
    : 'statistical';
}

/**
 * The words at seams whose form is not the one that the adjoining example had there. With *Je vois* from *Je vois le
 * livre* and then *la table*, the word *la* replaces *le*, because of the neighbour that governs it.
 */
function mendsOf(stretches: readonly Stretch[], input: Input): Piece['mends'] {
  const { base, seams } = input.models;
  const words = stretches.flatMap((stretch) => stretch.words);
  const mends = new Map<TargetWord, { was: string; because: 1 | -1 }>();
  const compare = (word: TargetWord | undefined, expected: number, because: 1 | -1): void => {
    if (!word || word.word === expected || word.sources.length === 0) return;
    const alternation = seams.alternationOf(input.words[word.sources[0]], input.familiarity.isScant);
    if (!alternation?.forms.includes(word.word) || !alternation.forms.includes(expected)) return;
    if ((alternation.governor === 'after' ? 1 : -1) === because && words[words.indexOf(word) + because])
      mends.set(word, { was: base.target.vocabulary.words[expected], because });
  };
  stretches.forEach((stretch, at) => {
    const place = placeInNearest(stretch, input);
    if (place === undefined) return;
    compare(stretches[at - 1]?.words.at(-1), base.target.words[place - 1] ?? END, -1);
    compare(stretches[at + 1]?.words[0], base.target.words[place + stretch.words.length], 1);
  });
  return mends;
}

/** Where the stretch's words stand in the most similar of its examples. */
function placeInNearest({ option, words }: Stretch, { models, neighbourhood }: Input): number | undefined {
  const { occurrences, targetPositions } = option.support;
  const [nearest] = neighbourhood?.nearestFirst(occurrences.map(({ example }) => example)) ?? [];
  if (nearest === undefined) return undefined;
  const { target } = models.base;
  for (
    let place = targetPositions[occurrences.findIndex(({ example }) => example === nearest)];
    target.words[place] !== END;
    place++
  ) {
    if (words.every(({ word }, offset) => target.words[place + offset] === word)) return place;
  }
  return undefined;
}
