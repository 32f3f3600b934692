import { END } from '../../corpus/sentences.ts';
import type { Feature } from '../../decoding/feature.ts';
import { MONOTONE, ORIENTATIONS } from '../../models/phrases/projection.ts';
import type { OccurrenceInContext } from '../../models/phrases/support.ts';
import { WeightedShares } from '../phrase-based/features/weighted-share.ts';
import { gapCount, gapSymbol, isGap, movedGaps, Rule } from './rule.ts';

/** How much more an occurrence counts with the input's own neighbour beside the rule's words, or one of its class. */
const SAME_WORD = 16;
const SAME_CLASS = 4;

/**
 * What kind of rule it is. Glue needs no count of its own, since every piece that fills no gap is glued. The last values
 * let rules with gaps depart from the weights that they share with phrases.
 */
export const ruleShape: Feature = {
  names: [
    'edge gaps',
    'inner gaps',
    'moved gaps',
    'crossed gaps',
    'rule words',
    'rule rarity',
    'rule forward',
    'rule coherence',
    'rule target frequency',
  ],
  prepare: () => ({
    rate({ support, ownSources }, values) {
      if (!(support instanceof Rule)) return;
      const { symbols, edges, occurrences, rivals, sampled } = support;
      const edgeGaps = Number(edges.before) + Number(edges.after);
      values[0] += edgeGaps;
      values[1] += gapCount(support) - edgeGaps;
      values[2] += movedGaps(support);
      values[3] += symbols.find(isGap) === gapSymbol(0) ? 0 : 1;
      values[4] += ownSources.length;
      values[5] += 1 / occurrences.length;
      values[6] += Math.log(occurrences.length / (rivals.length + 1));
      values[7] += Math.log((rivals.length + 1) / (sampled + 1));
      values[8] += Math.log(support.targetCount / (occurrences.length * support.scale));
    },
  }),
};

/** Whether the rule is used where its words have the input's neighbours, which may be the first words in its gaps. */
export const ruleContext: Feature = {
  names: ['rule word before', 'rule word after'],
  prepare({ models, words }) {
    const likeness = (seen: number, wanted: number): number =>
      seen === wanted
        ? SAME_WORD
        : models.sourceWords.classOf(seen) === models.sourceWords.classOf(wanted)
          ? SAME_CLASS
          : 1;
    // By where the rule's words end, since one source side can stretch to several ends from one start.
    const shares = Array.from(
      { length: words.length + 1 },
      () =>
        new WeightedShares<OccurrenceInContext>(2, (occurrences, start, end, sums) => {
          for (const { before, after } of occurrences) {
            sums[0] += likeness(before, start > 0 ? words[start - 1] : END);
            sums[1] += likeness(after, end < words.length ? words[end] : END);
          }
        }),
    );
    return {
      rate({ support, ownSources }, values) {
        if (!(support instanceof Rule)) return;
        const end = ownSources[ownSources.length - 1] + 1;
        shares[end].addTo(values, support, ownSources[0], end);
      },
    };
  },
};

/** How usual it is for a phrase to keep its place on each side. Where it is not, a rule that moves it should win. */
export const steadiness: Feature = {
  names: ['steady before', 'steady after'],
  prepare: () => ({
    rate({ support }, values) {
      if (support instanceof Rule) return;
      const { orientations, occurrences } = support;
      values[0] += Math.log((orientations[MONOTONE] + 1) / (occurrences.length + 1));
      values[1] += Math.log((orientations[ORIENTATIONS + MONOTONE] + 1) / (occurrences.length + 1));
    },
  }),
};
