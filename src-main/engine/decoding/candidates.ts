import type { Segment } from '../../../src-shared/segment.ts';
import type { Translation } from '../../../src-shared/suggestion.ts';
import { once } from '../base/once.ts';
import type { Models } from '../models/models.ts';
import { agreeing } from './agreement.ts';
import { calibrationIn } from './confidence.ts';
import { corrected } from './corrected.ts';
import type { Decoder, Derivation } from './decoder.ts';
import { assemble } from './output/assembly.ts';
import type { Written } from './output/figures.ts';
import { textOf } from './output/writer.ts';
import { type Part, type PartSettings, partsOf } from './parts.ts';
import type { Weights } from './scoring.ts';
import { type Judged, RIVALS, segmentConfidenceOf } from './segment-confidence.ts';

export interface TranslationSettings extends PartSettings {
  decoder: Decoder;
  weights: Weights;
  /** The most translations to return. */
  count: number;
  quick?: boolean;
}

/** One way to translate one part of a segment. */
interface Attempt extends Judged {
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

  get score(): number {
    return this.attempts.reduce((sum, { derivation }) => sum + derivation.score, 0);
  }

  values(): Float64Array {
    const total = new Float64Array(this.settings.decoder.featureNames.length);
    for (const { derivation } of this.attempts)
      for (const [at, value] of derivation.values().entries()) total[at] += value;
    return total;
  }

  /** The chance that it needs no edit, given how many warnings it has. */
  confidence(warnings: number): number {
    return segmentConfidenceOf(this.attempts, warnings, this.settings.weights);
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
      score: this.score,
      features: decoder.featureNames.map((name, at) => ({ name, value: values[at], weight: weights[name] ?? 0 })),
    };
  }
}

/** The best translations of a segment, best first. There is always one. Of a segment in parts, they differ in the first part. */
export function candidatesFor(models: Models, source: Segment, settings: TranslationSettings): Candidate[] {
  return candidatesOf(partsOf(models, source, settings.decoder.usesExamples, settings), source, settings);
}

/** The same, of a segment that is cut into parts already. */
export function candidatesOf(parts: readonly Part[], source: Segment, settings: TranslationSettings): Candidate[] {
  const { decoder, weights, count, quick } = settings;
  const [first, ...rest] = parts.map(({ input, hits, writer }, part): Attempt[] => {
    input.calibration = calibrationIn(weights);
    const wanted = part === 0 ? count : 1;
    const derivations = decoder.decode(input, { weights, terms: hits, quick, count: Math.max(wanted, RIVALS) });
    const rivals = derivations.slice(0, RIVALS).map(({ score }) => score);
    return derivations
      .slice(0, wanted)
      .map((derivation) =>
        input.corrections.length > 0 ? agreeing(corrected(derivation, input), input, true) : derivation,
      )
      .map(withPiecesKept)
      .map((derivation) => ({ input, derivation, rivals, written: writer.write(derivation.words) }));
  });
  if (!first) return [new Candidate(source, [], settings)];
  return first.map((attempt) => new Candidate(source, [attempt, ...rest.map(([best]) => best)], settings));
}

/** The spans and the confidence both need the pieces, which are slow to work out. */
function withPiecesKept(derivation: Derivation): Derivation {
  const { words, score, values, pieces } = derivation;
  return { words, score, values, pieces: once(pieces) };
}
