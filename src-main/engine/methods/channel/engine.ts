import { hasLiveWord } from '../../corpus/occurrences.ts';
import { confidenceOf } from '../../decoding/confidence.ts';
import type { Decoder, Derivation } from '../../decoding/decoder.ts';
import type { Input } from '../../decoding/input.ts';
import type { Piece } from '../../decoding/option.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import type { PhrasePair } from '../../models/phrases/support.ts';
import { usesOf } from '../../text/terms.ts';
import { isPlaceable } from '../../text/tokens.ts';
import type { SourceWord } from './cepts.ts';
import { CHANNEL_WEIGHTS, ChannelDecoder, type ChannelWord } from './decoder.ts';

const MOST_CITED = 20;
/** For a word that no example's links speak for. */
const PLAIN_CONFIDENCE = 0.4;

/** The `channel` engine. Its model is trained only when it is asked for. */
export const channelEngine: Decoder = {
  featureNames: Object.keys(CHANNEL_WEIGHTS),
  defaultWeights: CHANNEL_WEIGHTS,
  usesExamples: false,

  decode(input, { count, terms }) {
    const { base, channel, words: language } = input.models;
    if (!channel) throw new Error('The channel model has not been trained.');
    const isAllowed = (key: string): boolean =>
      terms.every(({ term }) => usesOf(term, [{ key, text: key }]).length === 0);
    const usable = remembered(
      (word) =>
        !isPlaceable(base.target.kinds[word]) &&
        isAllowed(base.target.vocabulary.words[word]) &&
        hasLiveWord(base, base.target, word),
    );
    const glosses = remembered((position) =>
      glossesAt(input, position).filter((gloss) =>
        gloss.words.every((word) => isAllowed(base.target.vocabulary.words[word])),
      ),
    );
    return new ChannelDecoder(channel, language.ngrams)
      .decode(sourceWords(input), usable, count)
      .map(({ words, score, features }): Derivation => {
        const groups = words.map((word) => targetWords(input, word, glosses));
        return {
          words: groups.flat(),
          score,
          values: () => Float64Array.from(features, ({ value }) => value),
          pieces: () => groups.map((group) => pieceOf(input, group, glosses)),
        };
      });
  },
};

/** Placeables are copied, and so is a word whose examples have all been deleted or switched off. */
function sourceWords({ models: { base }, tokens, words, ordered }: Input): SourceWord[] {
  return tokens.map(({ kind, key }, position) => {
    const word = words[position];
    if (!isPlaceable(kind) && hasLiveWord(base, base.source, word)) return { word };
    return { word, fixed: base.target.vocabulary.find(key), ordered: ordered.includes(position) };
  });
}

/** Where the model had to copy a word, the examples may know better: it may have been confirmed since training. */
function targetWords(input: Input, { word, sources, copied }: ChannelWord, glosses: Glosses): TargetWord[] {
  if (!copied) return [{ word, sources }];
  const { key, text } = input.tokens[sources[0]];
  const [gloss] = glosses(sources[0]);
  if (gloss) return gloss.words.map((linked) => ({ word: linked, sources }));
  return [{ word: input.models.base.target.vocabulary.find(key), sources, text }];
}

function pieceOf(input: Input, words: TargetWord[], glosses: Glosses): Piece {
  const [{ word, sources, text }] = words;
  if (text !== undefined) {
    const { base } = input.models;
    const isWord = input.tokens[sources[0]].kind === 'word';
    const piece: Piece = { words, sources, origin: 'copied', examples: [], confidence: isWord ? PLAIN_CONFIDENCE : 1 };
    return isWord && !hasLiveWord(base, base.source, input.words[sources[0]]) ? { ...piece, unknown: true } : piece;
  }
  const options = sources.flatMap((at) =>
    glosses(at)
      .filter((gloss) => gloss.words.includes(word))
      .map((gloss) => input.phrase('gloss', at, at + 1, gloss)),
  );
  const examples = new Set(options.flatMap(({ support }) => support.occurrences.map(({ example }) => example)));
  const confidence = options.length > 0 ? confidenceOf(options[0], input) : PLAIN_CONFIDENCE;
  return { words, sources, origin: 'statistical', examples: [...examples].slice(0, MOST_CITED), confidence };
}

/** By input position, what the live examples link that word to. */
type Glosses = (position: number) => PhrasePair[];

function glossesAt({ models, tokens, fragments }: Input, position: number): PhrasePair[] {
  const [fragment] = fragments[position];
  if (!fragment || isPlaceable(tokens[position].kind)) return [];
  const { kinds } = models.base.target;
  return models.phrases
    .glossesOf(fragment)
    .filter(({ words }) => words.length > 0 && !words.some((word) => isPlaceable(kinds[word])));
}

function remembered<Value>(find: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as Value;
  };
}
