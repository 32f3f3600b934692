// What the library's calls take and give. See docs/library.md.
import type { FaultKind, Finding } from './audit.ts';
import type { MetricName, OtherSystem, TestSegment } from './evaluation.ts';
import type { ColumnUse, DateOrder, ImportReport, Remark } from './import.ts';
import type { Example } from './memory.ts';
import type { AlignmentModel, EngineWeights, ScorerRecord } from './models.ts';
import type { Progress } from './progress.ts';
import type { Segment } from './segment.ts';
import type { EngineName } from './suggestion.ts';
import type { PretranslationReport } from './translation-job.ts';

/** Plain text, or a segment with inline tags. */
export type Text = string | Segment;

/** An array, a generator, a stream or the like. */
export type Many<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface Watching {
  onProgress?: (progress: Progress) => void;
  /** Aborting rejects with the signal's reason, and leaves the memory and all files as they were. */
  signal?: AbortSignal;
}

export interface Threading {
  /** How many threads long work may use. By default one for each core. */
  threads?: number;
  /** @internal Does the work on the calling thread, which a command has no other use for. */
  foreground?: boolean;
}

export interface Facing {
  /** Uses the memory the other way. "Source" then means its target language, in what is given and in what comes back. */
  reverse?: boolean;
}

export interface Decoding {
  /** The encoding of the files that are read, if it is not UTF-8. */
  encoding?: string;
}

export interface TranslateOptions extends Watching, Facing {
  /** By default `best`. */
  engine?: EngineName;
  /** How many other translations to give. By default none. */
  alternatives?: number;
}

export interface TranslateAllOptions extends TranslateOptions {
  /** A reference for each source, which is learned once that is translated. The memory is not changed. */
  learn?: { name?: string; lines: string[] };
}

export interface MatchOptions extends Watching, Facing {
  /** The lowest match rate, in percent. By default 50. */
  min?: number;
  /** The most matches. By default 5. */
  top?: number;
}

export interface ConfirmOptions extends Facing {
  /** It is created if need be. By default the collection that receives confirmed segments. */
  collection?: string;
  author?: string;
}

export interface ImportOptions extends Watching, Decoding {
  /** The languages of the files, where they or the memory do not settle them. */
  from?: string;
  to?: string;
  /** By default one named after the first file. */
  collection?: string;
  /** The files are two line-aligned texts: the source, then the target. */
  parallel?: boolean;
  /** Takes the entries as terms, not as examples. */
  terms?: boolean;
  /** Takes each file as a general bilingual dictionary: a table, or FreeDict's TEI or dictd files. */
  dictionary?: boolean;
  /** An extension such as `tmx`, for files whose own does not tell their format. */
  format?: string;
  /** Of a table: the columns of the source and the target, counted from 0. */
  columns?: [source: number, target: number];
  /** Of a table: what its other columns hold, counted from 0. */
  fields?: [use: ColumnUse, column: number][];
  /** Of a table: the first row that holds a pair, counted from 1. */
  firstRow?: number;
  /** How to read a date such as 01/02/2024. */
  dates?: DateOrder;
}

export interface ExportOptions extends Watching {
  /** The one collection to export. By default all are, those switched off too. */
  collection?: string;
  /** Exports the terms in place of the examples, as TBX does in any case. */
  terms?: boolean;
}

export interface ExportReport {
  kind: 'example' | 'term';
  exported: number;
  warnings: Remark[];
}

export type TunableEngine = EngineWeights['engine'];

export interface TrainOptions extends Watching, Facing {
  /** The segments to tune on, or `false` to leave the weights as they are. By default examples are held out. */
  tune?: TestSegment[] | boolean;
  /** The engines to tune. By default `best`, `ebmt` and `smt`. */
  engines?: TunableEngine[];
  /** Also trains the neural scorer to the end, and weighs it: on the segments of `tune`, if it has any. */
  neural?: boolean;
  /** The alignment model to use from this training on. */
  alignment?: AlignmentModel;
  /** Target-language text for the language model. Each is kept in the memory, in place of any of its name. */
  lmText?: { name: string; lines: string[] }[];
}

export interface TrainingReport {
  examples: number;
  alignment: AlignmentModel;
  /** Empty if the memory has too few examples to hold any out. */
  tuned: TunableEngine[];
  /** With `neural`, unless the memory is too small for a scorer. `isOn` is the switch on the Models screen. */
  scorer?: ScorerRecord & { isOn: boolean };
}

export interface EvaluateOptions extends Watching, Facing {
  /** By default `tm`, `ebmt`, `smt` and `best`. */
  engines?: EngineName[];
  /** Without it, examples are held out of the memory. */
  test?: TestSegment[];
  /** Other systems' translations of `test`, which are scored beside the engines'. */
  systems?: OtherSystem[];
  /** Saves the run in the memory under this name, for the app to show. */
  save?: string;
  /** How many examples to hold out. By default a tenth of the memory, and at most 1,000. */
  size?: number;
  /** Another seed holds out other examples. */
  seed?: number;
}

export interface DocumentOptions extends Watching, Facing, Decoding {
  /** Fills only the segments that have a match of this many percent or more. */
  min?: number;
  /** By default `best`. With `min`, by default the matches are taken as they are. */
  engine?: EngineName;
  /** Patterns for the keys of a JSON file whose values stay as they are, such as `id` or `meta.*`. */
  lockedKeys?: string[];
  /** The target language to take from a Trados package, such as `fr-CA`. By default the one that fits the memory. */
  to?: string;
}

export interface DocumentReport extends PretranslationReport {
  warnings: string[];
}

export interface AuditOptions extends Watching {
  /** By default all. */
  kinds?: FaultKind[];
  collection?: string;
  /** The lowest score, from 0 to 1. */
  min?: number;
  /** The most findings. */
  top?: number;
  /** Also gives the findings that were kept in the app's review queue. */
  kept?: boolean;
}

export interface AuditFinding extends Omit<Finding, 'examples'> {
  /** One example, or all those of a set of duplicates or of a conflict. */
  examples: Example[];
}

export interface MineOptions extends Watching, Decoding {
  /** The lowest probability of a pair. By default 0.5. */
  min?: number;
  /** Also puts the pairs in the collection "Mined, to review", which is switched off. */
  add?: boolean;
}

/** Pairs of texts that were found to translate each other. */
export interface FoundPairs {
  /** `score` is the chance that it is so, from 0 to 1. */
  pairs: { source: string; target: string; score: number }[];
  warnings: string[];
  /** If they were to be added to the memory: how many were new, and how many it had already. */
  stored?: Pick<ImportReport, 'added' | 'merged'>;
}

export interface PairLinesOptions extends Watching, Threading, Decoding {
  /** The path of a memory to take a lexicon from. */
  memory?: string;
  /** The languages of the two files. By default the memory's. */
  from?: string;
  to?: string;
}

export interface PairOptions extends PairLinesOptions {
  /** The lowest confidence of a pair. By default 0, or 0.7 with `add`. */
  min?: number;
  /** Also adds the pairs to this collection of the memory. */
  add?: string;
}

export interface AlignOptions extends Watching, Threading {
  /** By default the last of the schedule, or else `best`. */
  model?: AlignmentModel;
  /** `forward` gives each target word at most one link, and `reverse` each source word. By default `both`. */
  direction?: 'forward' | 'reverse' | 'both';
  /** How both directions are combined. By default `posterior` for `best`, and else `grow-diag-final-and`. */
  symmetrisation?: 'intersection' | 'union' | 'grow-diag-final-and' | 'posterior';
  /** The least posterior of a link. */
  threshold?: number;
  /** The models to train, such as `1-2-3-4-5` or `1:5,hmm:5,3:3,4:3`. */
  schedule?: string;
  /** Above Model 1, trains on each pair's best alignment alone. */
  viterbi?: boolean;
  /** In Models 3 to 5, also climbs with each plausible link held fixed. */
  pegging?: boolean;
  /** What error messages call the two texts. */
  names?: [source: string, target: string];
}

export interface ScoreOptions extends Watching, Threading {
  /** Adds 95% confidence intervals. */
  confidence?: boolean;
  /** Another system's translations, to compare with by a paired bootstrap. */
  baseline?: string[];
}

/** In percent. Higher is better for BLEU and chrF, and lower for TER and WER. */
export type ScoreReport = Record<MetricName, MetricResult>;

export interface MetricResult {
  score: number;
  interval?: { low: number; high: number };
  /** The score less the baseline's. `p` is the chance of so large a difference between equally good systems. */
  difference?: { value: number; low: number; high: number; p: number };
}
