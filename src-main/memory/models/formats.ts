import type { IndexData } from '../../engine/corpus/indexing.ts';
import type { ModelData } from '../../engine/models/models.ts';

export type IndexPart = keyof IndexData;
export type ModelPart = Exclude<keyof ModelData, 'channel'>;
export type Part =
  IndexPart | ModelPart | 'channel' | 'examples' | 'rivalAgreement' | 'rivalLadder' | 'scorer' | 'scorerTraining';

/**
 * Every part of the model cache, with the parts that it is made from. Raise a version whenever the same memory would give
 * the part other bytes: another layout, tokeniser, constant or way of training. That outdates what is made from it too.
 */
const PARTS: Record<Part, { version: number; from: Part[] }> = {
  base: { version: 3, from: [] },
  fuzzy: { version: 1, from: ['base'] },
  parts: { version: 1, from: ['base'] },
  aligner: { version: 2, from: ['base'] },
  alignments: { version: 1, from: ['aligner'] },
  soundness: { version: 1, from: ['alignments'] },
  dictionary: { version: 1, from: ['soundness'] },
  bilingual: { version: 1, from: ['alignments'] },
  categories: { version: 1, from: ['alignments'] },
  words: { version: 1, from: ['base'] },
  classes: { version: 1, from: ['base'] },
  endings: { version: 1, from: ['base'] },
  sourceClasses: { version: 1, from: ['base'] },
  general: { version: 1, from: ['base'] },
  spelt: { version: 1, from: ['base'] },
  negations: { version: 1, from: ['base'] },
  alternations: { version: 1, from: ['alignments'] },
  channel: { version: 1, from: ['base'] },
  examples: { version: 1, from: [] },
  rivalAgreement: { version: 1, from: ['aligner'] },
  rivalLadder: { version: 1, from: ['base'] },
  scorerTraining: { version: 1, from: ['base'] },
  scorer: { version: 3, from: ['scorerTraining'] },
};

/** The parts that each file of the cache holds. */
export const FILES = {
  index: ['base', 'fuzzy', 'parts'],
  models: [
    'aligner',
    'alignments',
    'soundness',
    'dictionary',
    'bilingual',
    'categories',
    'words',
    'classes',
    'endings',
    'sourceClasses',
    'general',
    'spelt',
    'negations',
    'alternations',
  ],
  channel: ['channel'],
  examples: ['examples'],
  'aligner-agreement': ['rivalAgreement'],
  'aligner-ladder': ['rivalLadder'],
  'scorer-training': ['scorerTraining'],
  scorer: ['scorer'],
} satisfies Record<string, Part[]>;

export type CacheFile = keyof typeof FILES;

/** These hold numbers and no text, so they outlast an erasure. */
export const TEXTLESS: readonly CacheFile[] = ['scorer-training', 'scorer'];

/** A part's version with those of all that it is made from, such as `alignments 1 (aligner 2 (base 1))`. */
export function formatOf(part: Part): string {
  const { version, from } = PARTS[part];
  return from.length > 0 ? `${part} ${version} (${from.map(formatOf).join(', ')})` : `${part} ${version}`;
}
