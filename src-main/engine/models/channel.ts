import type { Bitext } from '../alignment/bitext.ts';
import { classOf, displacementIndex } from '../alignment/ladder/displacements.ts';
import { fertilityProbability } from '../alignment/ladder/fertility.ts';
import { trainLadders } from '../alignment/ladder/method.ts';
import type { ModelParameters } from '../alignment/ladder/model.ts';
import { headIndex } from '../alignment/ladder/model4.ts';
import { NULL } from '../alignment/ladder/pair.ts';
import { parametersOf } from '../alignment/ladder/rung.ts';
import { rowOf, translationProbability } from '../alignment/ladder/t-table.ts';
import type { LadderData } from '../alignment/ladder/training.ts';
import { sharedArray, sharedCopy } from '../base/arrays.ts';
import { countsOf } from '../base/grouping.ts';
import type { Runner } from '../base/runner.ts';

/** Model 4 of the source given the target, as plain data. In the ladder's terms the target is e and the source is f. */
export interface ChannelData
  extends Pick<ModelParameters, 't' | 'fertilities' | 'head' | 'nonHead' | 'eClasses' | 'fClasses'> {
  /** The target words that may have given source word `f`, likeliest first: from `starts[f]` up to `starts[f + 1]`. */
  origins: { starts: Int32Array; words: Int32Array };
  /** The target words that most often have no source word, in that order. */
  infertile: Int32Array;
}

/** More than a search takes, so that some are left when words have been ruled out. */
const MOST_ORIGINS = 24;
const MOST_INFERTILE = 100;
/** An origin must explain this part of what the likeliest explains. */
const LEAST_ORIGIN = 1e-3;

/**
 * The model of the `channel` engine. Its probabilities are natural logs. It is not taught new examples: the engine
 * glosses a word that came after training by its links.
 */
export class Channel {
  static async train(bitext: Bitext, runner: Runner): Promise<ChannelData> {
    const { reverse } = await trainLadders(bitext, '4', { direction: 'reverse' }, runner);
    const occurrences = countsOf(bitext.target.words, bitext.targetWords.length);
    return channelOf(parametersOf(reverse as LadderData, '4'), occurrences, bitext.sourceWords.length);
  }

  constructor(readonly data: ChannelData) {}

  /** The target words that may have given a source word, the likeliest first. */
  originsOf(f: number): number[] {
    const { starts, words } = this.data.origins;
    return f > 0 && f + 1 < starts.length ? [...words.subarray(starts[f], starts[f + 1])] : [];
  }

  /** t(f | e). */
  translation(e: number, f: number): number {
    return Math.log(translationProbability(this.data.t, e, f));
  }

  /** n(φ | e). */
  fertility(e: number, phi: number): number {
    return Math.log(fertilityProbability(this.data.fertilities.n, e, phi));
  }

  /** d₁: that `f` heads a cept this far from the centre of the last one, whose word is of class `lastClass`. */
  head(lastClass: number, f: number, displacement: number): number {
    return Math.log(this.data.head[headIndex(lastClass, classOf(this.data.fClasses, f), displacement)]);
  }

  /** d>₁: that `f` stands this far after the last word of its own cept. */
  nonHead(f: number, distance: number): number {
    return Math.log(this.data.nonHead[displacementIndex(classOf(this.data.fClasses, f), distance)]);
  }
}

/** Turns Model 4 round for the search. `occurrences` counts each target word. */
export function channelOf(parameters: ModelParameters, occurrences: Int32Array, sourceSize: number): ChannelData {
  const { t, fertilities, head, nonHead, eClasses, fClasses } = parameters;
  const words = [...occurrences.keys()].filter((e) => e !== NULL && occurrences[e] > 0);
  const infertility = (e: number): number => occurrences[e] * fertilityProbability(fertilities.n, e, 0);
  const infertile = words.toSorted((one, other) => infertility(other) - infertility(one)).slice(0, MOST_INFERTILE);

  // By Bayes's rule, Pr(e | f) is in proportion to t(f | e) times how often e has words at all.
  const weighed = Array.from({ length: sourceSize }, (): { e: number; weight: number }[] => []);
  for (const e of words) {
    const fertile = occurrences[e] - infertility(e);
    for (const { word, probability } of rowOf(t, e)) weighed[word].push({ e, weight: probability * fertile });
  }
  const starts = sharedArray(Int32Array, sourceSize + 1);
  const origins = weighed.flatMap((row, f) => {
    row.sort((one, other) => other.weight - one.weight);
    const kept = row.slice(0, MOST_ORIGINS).filter(({ weight }) => weight >= LEAST_ORIGIN * row[0].weight);
    starts[f + 1] = starts[f] + kept.length;
    return kept.map(({ e }) => e);
  });
  return {
    ...{ t, fertilities, head, nonHead, eClasses, fClasses },
    origins: { starts, words: sharedCopy(Int32Array.from(origins)) },
    infertile: sharedCopy(Int32Array.from(infertile)),
  };
}
