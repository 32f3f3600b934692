import type { DateOrder } from '../../../src-shared/import.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { Translation } from '../../../src-shared/suggestion.ts';
import type { Models } from '../models/models.ts';
import { readQuantities } from '../text/quantities/reading.ts';
import type { Term, Termbase } from '../text/terms.ts';
import { rangeOf, type Token, tokenise } from '../text/tokens.ts';
import { narrowed } from '../text/width.ts';
import { calibrationIn } from './confidence.ts';
import { corrected, correctionsIn } from './corrected.ts';
import type { Decoder, Derivation } from './decoder.ts';
import { Input } from './input.ts';
import { Neighbourhood } from './neighbourhood/neighbourhood.ts';
import { assemble } from './output/assembly.ts';
import type { Written } from './output/figures.ts';
import { textOf, Writer } from './output/writer.ts';
import type { Weights } from './scoring.ts';

/** The search's cost grows faster than its input, so a longer segment is translated in parts of at most this many tokens. */
const LONGEST_PART = 100;

export interface TranslationSettings {
  decoder: Decoder;
  weights: Weights;
  terms: Termbase;
  /** The most translations to return. */
  count: number;
  quick?: boolean;
  /** What the dates of the segment's document show. */
  dateOrder?: DateOrder;
  /** Forbidden terms that no piece may hold, whatever it translates. */
  avoided?: readonly Term[];
}

/** One way to translate one part of a segment. */
interface Attempt {
  input: Input;
  derivation: Derivation;
  written: Written[];
}

/** A translation of a whole segment. Its spans are worked out only when asked for, since the tuner needs none. */
export class Candidate {
  constructor(
    private readonly source: Segment,
    readonly attempts: readonly Attempt[],
    private readonly settings: TranslationSettings,
  ) {}

  get text(): string {
    return this.attempts.map(({ input, written }) => input.tokens[0].space + textOf(written)).join('');
  }

  values(): Float64Array {
    const total = new Float64Array(this.settings.decoder.featureNames.length);
    for (const { derivation } of this.attempts)
      for (const [at, value] of derivation.values().entries()) total[at] += value;
    return total;
  }

  translation(): Translation {
    const { decoder, weights } = this.settings;
    const values = this.values();
    const sentences = this.attempts.map(({ input, derivation, written }) => ({
      input,
      written,
      pieces: derivation.pieces(),
    }));
    return {
      ...assemble(this.source, sentences),
      score: this.attempts.reduce((sum, { derivation }) => sum + derivation.score, 0),
      features: decoder.featureNames.map((name, at) => ({ name, value: values[at], weight: weights[name] ?? 0 })),
    };
  }
}

/** The best translations of a segment, best first. There is always one. Of a segment in parts, they differ in the first part. */
export function candidatesFor(models: Models, source: Segment, settings: TranslationSettings): Candidate[] {
  const { decoder, weights, terms, count, quick, avoided = [] } = settings;
  const whole = narrowed(source.text);
  const parts = partsOf(tokenise({ ...source, text: whole }));
  const quantities = readQuantities(whole, parts.flat(), models.base.locales.source, settings.dateOrder);
  const [first, ...rest] = parts.map((tokens, part): Attempt[] => {
    const text = source.text.slice(tokens[0].start, rangeOf(tokens[tokens.length - 1]).end);
    const input = new Input(models, parts.length === 1 ? source : { text, tags: [] }, tokens);
    input.whole = { text: whole, quantities };
    if (decoder.usesExamples) input.neighbourhood = new Neighbourhood(input);
    input.calibration = calibrationIn(weights);
    const hits = decoder.usesExamples ? terms.find(tokens) : [];
    for (const term of avoided) hits.push({ term, start: 0, end: tokens.length });
    if (decoder.usesExamples) input.corrections = correctionsIn(input, hits);
    const writer = new Writer(input);
    const derivations = decoder.decode(input, { weights, terms: hits, quick, count: part === 0 ? count : 1 });
    return derivations
      .map((derivation) => corrected(derivation, input))
      .map((derivation) => ({ input, derivation, written: writer.write(derivation.words) }));
  });
  if (!first) return [new Candidate(source, [], settings)];
  return first.map((attempt) => new Candidate(source, [attempt, ...rest.map(([best]) => best)], settings));
}

/** Cuts a long segment's tokens at the strongest punctuation that leaves a part of fair length. */
function partsOf(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  for (let start = 0; start < tokens.length; ) {
    let end = tokens.length;
    if (end - start > LONGEST_PART) {
      end = start + LONGEST_PART;
      for (let cut = end - 1; cut > start + LONGEST_PART / 5; cut--)
        if (strength(tokens, cut) > strength(tokens, end)) end = cut;
    }
    parts.push(tokens.slice(start, end));
    start = end;
  }
  return parts;
}

function strength(tokens: readonly Token[], cut: number): number {
  const { key } = tokens[cut - 1];
  if (/^[。！？]$/.test(key)) return 4;
  if (tokens[cut].space === '') return 0;
  return /^[.!?።]$/.test(key) ? 4 : /^[;:]$/.test(key) ? 3 : key === ',' ? 2 : 1;
}
