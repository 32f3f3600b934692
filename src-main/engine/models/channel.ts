import type { Bitext } from '../alignment/bitext.ts';
import { fertilityProbability } from '../alignment/ladder/fertility.ts';
import { trainLadders } from '../alignment/ladder/method.ts';
import type { ModelParameters } from '../alignment/ladder/model.ts';
import { NULL } from '../alignment/ladder/pair.ts';
import { parametersOf } from '../alignment/ladder/rung.ts';
import { rowOf } from '../alignment/ladder/t-table.ts';
import type { LadderData } from '../alignment/ladder/training.ts';
import { sharedArray, sharedCopy } from '../base/arrays.ts';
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

export async function trainChannel(bitext: Bitext, runner: Runner): Promise<ChannelData> {
  const { reverse } = await trainLadders(bitext, '4', { direction: 'reverse' }, runner);
  const occurrences = new Int32Array(bitext.targetWords.length);
  for (const word of bitext.target.words) occurrences[word]++;
  return channelOf(parametersOf(reverse as LadderData, '4'), occurrences, bitext.sourceWords.length);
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
