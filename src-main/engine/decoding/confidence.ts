import { shapeOf } from '../../../src-shared/casing.ts';
import type { Input } from './input.ts';
import type { Option } from './option.ts';
import type { Weights } from './scoring.ts';

/** What a piece's confidence is judged by, and each clue's part in the log odds as fitted on three domains' dev sets. */
const CLUES = {
  base: -1.08,
  share: 1.49,
  rarity: -1.18,
  'own example': 3.78,
  'best example': -0.12,
  length: -0.49,
  'word for word': 1.24,
  guess: -0.63,
  'copied word': -0.64,
  'copied name': 2.11,
  'no words': 0.69,
};

/** The clues' coefficients are kept among an engine's tuned weights, under these names. */
export const CLUE_NAMES = Object.keys(CLUES).map((name) => `confidence: ${name}`);

export function calibrationIn(weights: Weights): Float64Array {
  return Float64Array.from(Object.values(CLUES), (coefficient, at) => weights[CLUE_NAMES[at]] ?? coefficient);
}

/** Of the option's own words, or of those of them that are given. */
export function cluesOf(option: Option, input: Input, ownWords: Option['words'] = option.ownWords): Float64Array {
  const { kind, support, start } = option;
  const { neighbourhood, tokens, models } = input;
  const count = support.occurrences.length;
  const copiedWord = kind === 'copy' && tokens[start].kind === 'word';
  const literal = ownWords.map(({ word, sources }) =>
    Math.max(0, ...sources.map((at) => models.dictionary.forward(input.words[at], word))),
  );
  const clues: Record<keyof typeof CLUES, number> = {
    base: 1,
    share: kind === 'term' ? 1 : count / (support.rivals.length + 1),
    rarity: count > 0 ? 1 / Math.sqrt(count) : 0,
    'own example': kind === 'term' ? 1 : (neighbourhood?.nearestOf(support.occurrences) ?? 0.3),
    'best example': neighbourhood?.neighbours[0]?.similarity ?? 0.5,
    length: Math.log(Math.max(ownWords.length, 1)),
    'word for word': literal.reduce((sum, probability) => sum + probability, 0) / Math.max(literal.length, 1),
    guess: Number(kind === 'gloss' || kind === 'stem' || kind === 'gapped' || kind === 'dictionary'),
    'copied word': Number(copiedWord),
    'copied name': Number(copiedWord && !input.shouted[start] && shapeOf(tokens[start].text) !== 'lower'),
    'no words': Number(!copiedWord && ownWords.every(({ word }) => models.base.target.kinds[word] !== 'word')),
  };
  return Float64Array.from(Object.values(clues));
}

/** The chance that an option's own words will stand in the finished translation, by logistic regression. */
export function confidenceOf(option: Option, input: Input): number {
  return chanceOf(cluesOf(option, input), input.calibration);
}

export function chanceOf(clues: Float64Array, coefficients: Float64Array = calibrationIn({})): number {
  return 1 / (1 + Math.exp(-clues.reduce((sum, clue, at) => sum + clue * coefficients[at], 0)));
}
