import type { FeatureShare } from '../../../../src-shared/suggestion.ts';
import { logEmptyCept } from '../../alignment/ladder/fertility.ts';
import { NULL } from '../../alignment/ladder/pair.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';
import type { Channel } from '../../models/channel.ts';
import type { SourceWord } from './cepts.ts';
import { Search, type SearchSettings } from './search.ts';
import { derivations, type Hypothesis } from './stack.ts';

export interface ChannelWord {
  /** Its target word id. A copied word has its `fixed` id, or `UNKNOWN`. */
  word: number;
  /** The input positions that it generates: none for a word of zero fertility. */
  sources: readonly number[];
  copied: boolean;
}

export interface Decoding {
  words: ChannelWord[];
  /** ln Pr(e) Pr(f, a | e) cˡ, which is the sum of the features' shares. They come in the order of `CHANNEL_WEIGHTS`. */
  score: number;
  features: FeatureShare[];
}

/** The score is a probability, so nothing has a weight to tune. Only the length correction was chosen, on BLEU. */
export const CHANNEL_WEIGHTS = {
  language: 1,
  translation: 1,
  fertility: 1,
  distortion: 1,
  'empty-cept': 1,
  length: 0.5,
};

const USUAL_SETTINGS: SearchSettings = {
  lengthBonus: CHANNEL_WEIGHTS.length,
  beam: 60,
  margin: 10,
  reach: 5,
  cepts: { origins: 10, fertility: 4, span: 6, margin: 8 },
  insertions: { words: 30, run: 3, kept: 6, floor: -7 },
};

/** Many derivations differ only in their links, so this many are read for each translation that is wanted. */
const TRIES = 30;

/** The noisy channel of Brown et al. (1993): which target, sent through Model 4, most probably gave this source? */
export class ChannelDecoder {
  constructor(
    private readonly channel: Channel,
    private readonly lm: NgramModel,
    private readonly settings: SearchSettings = USUAL_SETTINGS,
  ) {}

  /**
   * From 1 to `count` translations with different words, best first. Apart from the input's `fixed` words, they hold
   * only those that are `usable`. A source word with no usable translation is copied.
   */
  decode(input: readonly SourceWord[], usable: (word: number) => boolean, count: number): Decoding[] {
    const found = new Map<string, Decoding>();
    let tries = count * TRIES;
    for (const steps of derivations(new Search(this.channel, this.lm, input, usable, this.settings).run())) {
      const decoding = this.read(steps, input.length);
      const key = decoding.words.map(({ word, sources, copied }) => (copied ? `@${sources}` : word)).join();
      if (!found.has(key)) found.set(key, decoding);
      if (found.size >= count || --tries <= 0) break;
    }
    return [...found.values()];
  }

  private read(steps: readonly Hypothesis[], m: number): Decoding {
    const words: ChannelWord[] = [];
    for (const { insertion, cept } of steps) {
      for (const word of insertion.words) words.push({ word, sources: [], copied: false });
      if (cept && cept.word !== NULL) words.push({ word: cept.word, sources: cept.sources, copied: cept.copied });
    }
    const factor = (name: string, log: (step: Hypothesis) => number): FeatureShare => ({
      name,
      value: steps.reduce((sum, step) => sum + log(step), 0),
      weight: 1,
    });
    const features = [
      factor('language', (step) => step.language),
      factor('translation', (step) => step.cept?.translation ?? 0),
      factor('fertility', (step) => step.insertion.fertility + (step.cept?.fertility ?? 0)),
      factor('distortion', (step) => step.head + (step.cept?.distortion ?? 0)),
      {
        name: 'empty-cept',
        value: logEmptyCept(this.channel.data.fertilities.p1, m, steps[steps.length - 1].phi0),
        weight: 1,
      },
      { name: 'length', value: words.length, weight: this.settings.lengthBonus },
    ];
    return { words, score: features.reduce((sum, { value, weight }) => sum + value * weight, 0), features };
  }
}
