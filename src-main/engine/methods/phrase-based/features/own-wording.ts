import { linkSource, linkTarget } from '../../../alignment/bitext.ts';
import { ownOccurrences } from '../../../corpus/occurrences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';
import type { Occurrence } from '../../../models/phrases/support.ts';
import { sharedStem } from '../../../text/word-forms.ts';

/** How many of a word's occurrences in the memory's own examples are heard. */
const HEARD = 40;
/** The plain estimate counts as this many of the memory's own occurrences. */
const PRIOR = 1;

/** Prefers the memory's own examples to those that its references lend. Without any of those it is idle. */
export const ownWording: Feature = {
  names: ['own share', 'lent words', 'other wording'],
  prepare(input) {
    const { lentCount } = input.models.base;
    if (lentCount === 0) return {};
    const ownIn = (occurrences: readonly Occurrence[]): number =>
      occurrences.reduce((count, { example }) => count + Number(example >= lentCount), 0);
    const wordings = input.tokens.map((_, position) => wordingOf(position, input));
    return {
      rate({ support: { occurrences, rivals }, ownWords, ownSources }, values) {
        if (occurrences.length === 0) return;
        const [own, plain] = [ownIn(occurrences), occurrences.length / rivals.length];
        values[0] += Math.log((own + PRIOR * plain) / (ownIn(rivals) + PRIOR) / plain);
        if (own > 0) return;
        values[1] += ownSources.length;
        const keys = input.keysOf(ownWords);
        for (const position of ownSources) {
          const { choices, say } = wordings[position];
          if (say > 0 && !choices.some((choice) => keys.some((key) => key === choice || sharedStem(key, choice) > 0)))
            values[2] += say;
        }
      },
    };
  },
};

/**
 * The longest word that an input word is linked to in each of the memory's own examples. `say` is highest for a content
 * word that many of them translate alike.
 */
function wordingOf(position: number, { models, fragments, tokens, words }: Input): { choices: string[]; say: number } {
  const { base, links, sourceWords } = models;
  const { source, target } = base;
  const [found] = fragments[position];
  const content = sourceWords.contentOf(words[position]);
  if (!found || tokens[position].kind !== 'word') return { choices: [], say: 0 };
  const places = ownOccurrences(base, found, HEARD);
  const chosen = places.flatMap((place) => {
    const example = source.sentenceAt(place);
    const linked = Array.from(links.of(example)).filter((link) => linkSource(link) === place - source.starts[example]);
    const keys = linked.map((link) => target.vocabulary.words[target.sentence(example)[linkTarget(link)]]);
    return keys.sort((a, b) => b.length - a.length).slice(0, 1);
  });
  const choices = [...new Set(chosen)];
  // As in Witten-Bell smoothing, this is the chance that the memory's next translation of the word is none that is new.
  return { choices, say: chosen.length && (content * chosen.length) / (places.length + choices.length) };
}
