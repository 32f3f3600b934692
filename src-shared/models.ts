// What the user can see of a memory's models.
import type { Iteration, Progress } from './progress.ts';
import type { AlignedExample, EngineName, Evidence, Link } from './suggestion.ts';

export const ALIGNMENT_MODELS = ['best', '1', '2', 'hmm', '3', '4', '5'] as const;
export type AlignmentModel = (typeof ALIGNMENT_MODELS)[number];

/** The models that can be downloaded, each with how its file's name ends. */
export const MODEL_FILES = { dictionary: 'tsv', 'phrase-table': 'txt.gz', arpa: 'arpa.gz' } as const;
export type ModelFile = keyof typeof MODEL_FILES;
export const MODEL_KINDS: readonly ModelFile[] = ['arpa', 'phrase-table', 'dictionary'];

export const LANGUAGE_SIDES = ['source', 'target'] as const;
export type LanguageSide = (typeof LANGUAGE_SIDES)[number];

/** The training that the models in use came from. */
export interface TrainingRecord {
  alignment: AlignmentModel;
  examples: number;
  /** How many different words each side has. */
  words: Record<LanguageSide, number>;
  links: number;
  iterations: Iteration[];
}

export interface EngineWeights {
  engine: Exclude<EngineName, 'tm' | 'channel'>;
  /** Absent while the engine has its default weights. */
  tunedOn?: 'held-out' | 'given';
  features: { name: string; weight: number; usual: number }[];
}

export interface ModelReport {
  /** The model that the next training will align with. */
  alignment: AlignmentModel;
  /** Absent until the first training has ended. */
  trained?: TrainingRecord;
  /** Whether the memory is large enough to be tuned on its own examples. */
  canHoldOut: boolean;
  weights: EngineWeights[];
  dictionaries: { id: number; name: string; entries: number }[];
  extraTexts: { id: number; name: string; lines: number }[];
}

/** What the last weighing of the neural scorer found. */
export interface ScorerRecord {
  /** In BLEU points over `best` without it, on segments that it has not learned from. */
  gain: number;
  /** How many segments those were, and where they came from. */
  cases: number;
  weighedOn: 'held-out' | 'given';
  /** Whether the gain is more than chance would give. Suggestions use the scorer only if so. */
  helps: boolean;
  /** Those of its features. */
  weights: number[];
}

export interface ScorerState {
  isOn: boolean;
  /** It is `waiting` while it has work to do and the user, or other work, has the processor. */
  phase: 'off' | 'too-small' | 'waiting' | 'learning' | 'weighing' | 'done' | 'failed';
  /** Of the work under way, or else of the training as it was last saved. */
  progress?: Progress;
  /** Absent until the first weighing. */
  record?: ScorerRecord;
  /** How many examples a memory needs before the app trains a scorer for it. */
  leastExamples: number;
  /** Why it has `failed`. */
  error?: string;
}

export interface Completion {
  word: string;
  occurrences: number;
}

/** One thing that happens to a word, with how often it does and some examples of it. */
export interface Finding {
  /** Empty for no word at all. */
  label: string;
  count: number;
  probability: number;
  examples: Evidence[];
}

/** What the links in use say of a word or a phrase. Each list has its likeliest findings first. */
export interface DictionaryEntry {
  side: LanguageSide;
  word: string;
  /** How many occurrences were counted. */
  occurrences: number;
  /** True if there were too many to count them all. */
  sampled: boolean;
  /** t(f | e): the single words that it is linked to. */
  translations: Finding[];
  /** n(φ | e): how many words it is linked to. */
  fertilities: Finding[];
  /** All the words that one occurrence is linked to, with … for a gap. */
  renderings: Finding[];
}

/** An example as the Alignment section lists it. `corrected` tells whether the user has corrected its links. */
export interface ExampleToAlign extends Evidence {
  corrected: boolean;
}

export interface Alignment {
  links: Link[];
  /** As Brown et al. write it. */
  notation: string;
}

/** An example with the links in use, and with those of every model that has been trained. */
export interface AlignmentComparison extends AlignedExample, Alignment {
  corrected: boolean;
  /** The model that the links in use came from, unless they are corrected. */
  trainedWith: AlignmentModel;
  models: Partial<Record<AlignmentModel, Alignment>>;
}
