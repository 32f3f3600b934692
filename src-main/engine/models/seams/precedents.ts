import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import { END } from '../../corpus/sentences.ts';
import { type Alternation, type Seams, trainedSample } from './seams.ts';

// Evidence against a seam from one or two examples, for tiny memories. In a larger one, counts of word pairs say it
// better.

/**
 * Whether two forms have both been seen beside the same word, as *du* and *le* before *livre*. Then neither rules the
 * other out.
 */
export function shareGovernor(
  { base, language }: Seams,
  one: number,
  other: number,
  side: Alternation['governor'],
): boolean {
  const { words } = base.target;
  return trainedSample(base.target, one).some((place) =>
    side === 'after'
      ? language.pairCount(other, words[place + 1]) > 0
      : language.pairCount(words[place - 1] ?? END, other) > 0,
  );
}

/**
 * Whether, after the source word `first`, the examples put another word in place of `form` as the translation of
 * `second`. If *of the garden* is *du jardin* while *le jardin* is attested, then *le* gives way to *du* after *of*.
 */
export function givesWay({ base, links, language }: Seams, first: number, second: number, form: number): boolean {
  const { source, target } = base;
  return trainedSample(source, first).some((position) => {
    if (source.words[position + 1] !== second) return false;
    const example = source.sentenceAt(position);
    const linked = links.of(example).findLast((link) => linkSource(link) === position + 1 - source.starts[example]);
    if (linked === undefined) return false;
    const place = target.starts[example] + linkTarget(linked);
    return target.words[place] !== form && language.pairCount(form, target.words[place + 1]) > 0;
  });
}

/**
 * Whether a target word is seen more than once, and always before the same unlinked word. It is incomplete without
 * that.
 */
export function needsSequel({ base, links }: Seams, word: number): boolean {
  const { target } = base;
  const places = trainedSample(target, word);
  return (
    places.length > 1 &&
    places.every((place) => {
      const example = target.sentenceAt(place);
      const next = place + 1 - target.starts[example];
      const same = target.words[place + 1] === target.words[places[0] + 1];
      return same && next < target.lengthOf(example) && links.sourceOf(example, next) < 0;
    })
  );
}
