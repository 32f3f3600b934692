import type { Origin } from '../../../src-shared/suggestion.ts';
import { chanceOf, cluesOf } from './confidence.ts';
import type { Input } from './input.ts';
import { mendsOf } from './mends.ts';
import type { Option, Piece, Stretch } from './option.ts';

const MOST_CITED = 20;
/** A single word is owed to an example only if that is at least this like the input. Otherwise counts chose it. */
const LEAST_SIMILARITY = 0.2;

/** The pieces of the translation that these options make. */
export function piecesOf(options: readonly Option[], input: Input): Piece[] {
  const stretches = options.flatMap(stretchesOf);
  const mends = input.neighbourhood && mendsOf(stretches, input);
  return stretches.map(({ option, words }) => {
    const examples = [...new Set(option.support.occurrences.map(({ example }) => example))];
    const clues = cluesOf({ ...option, ownWords: words }, input);
    const unknown =
      option.kind === 'copy' && input.tokens[option.start].kind === 'word' && !isInLiveExample(option.start, input);
    return {
      words,
      sources: words.length === option.ownWords.length ? option.ownSources : words.flatMap(({ sources }) => sources),
      origin: option.category === undefined ? originOf(option, input) : 'category',
      category: option.category,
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
  if (kind === 'term') return 'term';
  if (!neighbourhood || kind === 'gloss' || kind === 'stem') return 'statistical';
  return ownSources.length > 1 || neighbourhood.nearestOf(support.occurrences) >= LEAST_SIMILARITY
    ? 'example'
    : 'statistical';
}

function isInLiveExample(position: number, { fragments, models }: Input): boolean {
  const { base } = models;
  const [fragment] = fragments[position];
  return (
    fragment !== undefined &&
    base.source.suffixes.sample(fragment, 1000).some((at) => base.isLive(base.source.sentenceAt(at)))
  );
}
