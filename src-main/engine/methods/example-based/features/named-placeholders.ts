import { linkSource, linkTarget } from '../../../alignment/bitext.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';

/** A name is rare among all placeholders, so the sample is wide. */
const SAMPLE = 1000;
const NAME = /\p{L}{3}/u;

/**
 * Whether the word before a named placeholder is translated as it is before that very name. To the other models all
 * placeholders are alike, but *in %(place)s* is *à %(place)s* where *in %(year)s* is *en %(year)s*.
 */
export const namedPlaceholders: Feature = {
  names: ['as before this placeholder'],
  prepare(input) {
    const shares = input.tokens.map((_, position) => translationsBeforeName(position, input));
    if (shares.every((each) => !each)) return {};
    return {
      rate({ ownWords, ownSources }, values) {
        for (const position of ownSources) {
          const wanted = shares[position];
          const last = wanted && ownWords.findLast(({ sources }) => sources.includes(position));
          if (last) values[0] += wanted.get(last.word) ?? 0;
        }
      },
    };
  },
};

/** The share of each target word that the examples link to this input word, where the same named placeholder follows it. */
function translationsBeforeName(
  position: number,
  { models, tokens, fragments }: Input,
): Map<number, number> | undefined {
  const [next, found] = [tokens.at(position + 1), fragments[position].at(1)];
  if (!found || tokens[position].kind !== 'word' || next?.kind !== 'placeholder' || !NAME.test(next.text))
    return undefined;
  const { base, links } = models;
  const { source, target } = base;
  const places = source.suffixes
    .sample(found, SAMPLE)
    .filter((place) => source.formAt(place + 1) === next.text && base.isLive(source.sentenceAt(place)));
  const shares = new Map<number, number>();
  for (const place of places) {
    const example = source.sentenceAt(place);
    const link = links.of(example).findLast((each) => linkSource(each) === place - source.starts[example]);
    if (link === undefined) continue;
    const word = target.sentence(example)[linkTarget(link)];
    shares.set(word, (shares.get(word) ?? 0) + 1 / (places.length + 0.5));
  }
  return shares;
}
