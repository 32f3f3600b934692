import type { Iteration } from '../../../src-shared/progress.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import type { Runner } from '../base/runner.ts';
import { agreement } from './agreement/method.ts';
import { type Alignments, type Bitext, linkSource, linkTarget, packLink } from './bitext.ts';
import { ladderMethod } from './ladder/method.ts';
import type { AlignmentMethod, MethodOptions, PairScorer } from './method.ts';
import { LADDER } from './schedule.ts';
import { CERTAIN, type ScoredLinks, ScoredLinksBuilder } from './scored-links.ts';
import { chooseLinks, choosePairLinks, type Linking } from './symmetrise.ts';

/** What users call the agreement aligner, in flags, routes and settings. It has nothing to do with the `best` engine. */
export const AGREEMENT = 'best';
/** Every alignment model, by the name that the user picks it by. */
export const ALIGNER_NAMES = [...LADDER, AGREEMENT] as const;
export type AlignerName = (typeof ALIGNER_NAMES)[number];

function methodOf(name: AlignerName): AlignmentMethod<unknown> {
  return name === AGREEMENT ? agreement : ladderMethod(name);
}

export interface AlignerOptions extends Partial<Linking>, Partial<MethodOptions> {
  model?: AlignerName;
}

/** A trained aligner, as plain data. */
export interface AlignerData {
  name: AlignerName;
  linking: Linking;
  history: Iteration[];
  /** Known to the named method alone. */
  parameters: unknown;
}

export interface TrainedAligner {
  model: AlignerData;
  alignments: Alignments;
  /** Gives links at another threshold or symmetrisation, through `chooseLinks`. */
  scored: ScoredLinks;
}

export const DEFAULT_THRESHOLD = 0.52;

/** Trains a model and aligns the bitext with it. Corrected pairs come back with exactly the links given. */
export async function trainAligner(bitext: Bitext, options: AlignerOptions, runner: Runner): Promise<TrainedAligner> {
  const {
    model: name = AGREEMENT,
    direction = 'both',
    symmetrisation = name === AGREEMENT || options.threshold !== undefined ? 'posterior' : 'grow-diag-final-and',
    threshold = DEFAULT_THRESHOLD,
    terms = [],
    corrections = new Map(),
  } = options;
  const history: Iteration[] = [];
  const recording: Runner = {
    threads: runner.threads,
    run: (task, input) => runner.run(task, input),
    report(progress) {
      if (progress.iteration) history.push(progress.iteration);
      runner.report(progress);
    },
  };
  const method = methodOf(name);
  const trained = await method.train(bitext, { ...options, direction, symmetrisation, terms, corrections }, recording);
  const scored = corrections.size > 0 ? withCorrections(trained.scored, corrections) : trained.scored;
  const linking = { direction, symmetrisation, threshold };
  const model = { name, linking, history, parameters: trained.parameters };
  return { model, alignments: chooseLinks(scored, linking), scored };
}

function withCorrections(scored: ScoredLinks, corrections: MethodOptions['corrections']): ScoredLinks {
  const corrected = new ScoredLinksBuilder();
  for (let pair = 0; pair + 1 < scored.starts.length; pair++) {
    const given = corrections.get(pair)?.map(([source, target]) => packLink(source, target));
    if (given) {
      corrected.addBest(given, given);
      continue;
    }
    for (let at = scored.starts[pair]; at < scored.starts[pair + 1]; at++) {
      corrected.add(scored.links[at], scored.forward[at] / CERTAIN, scored.reverse[at] / CERTAIN);
    }
    corrected.endPair();
  }
  return corrected.build();
}

/** Aligns new pairs with a trained model, which it leaves unchanged. */
export class Aligner {
  private readonly score: PairScorer;
  private readonly linking: Linking;

  constructor(model: AlignerData) {
    this.score = methodOf(model.name).scorer(model.parameters);
    this.linking = model.linking;
  }

  /** Takes lower-cased words, which the model need not have seen. */
  align(sourceWords: readonly string[], targetWords: readonly string[]): Link[] {
    const links = choosePairLinks(this.score(sourceWords, targetWords), 0, this.linking);
    return links.map((link) => [linkSource(link), linkTarget(link)]);
  }
}
