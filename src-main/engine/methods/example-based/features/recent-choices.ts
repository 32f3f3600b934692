import { linksAt } from '../../../alignment/bitext.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';
import { sharedStem } from '../../../text/word-forms.ts';

/** This many of a word's latest confirmations count, each half as much as the one after it. */
const HEARD = 3;
const SAMPLE = 200;
/** A source word with more content than this is no word of grammar. */
const CONTENT = 0.5;

interface Choice {
  key: string;
  say: number;
}

/** Whether each content word is translated as the user has lately confirmed it, in any form and within any fragment. */
export const recentChoices: Feature = {
  names: ['newly confirmed'],
  prepare(input) {
    const { base } = input.models;
    if (base.count === base.frozenCount) return {};
    // The models know too little of a fresh correction's word to place it well, so the usual word stands in for it.
    const isMuted = (position: number): boolean =>
      input.corrections.some(
        ({ start, end, isWithdrawn, correction }) =>
          start <= position && position < end && (isWithdrawn || correction.examples.length === 1),
      );
    const choices = input.tokens.map((_, position) => (isMuted(position) ? [] : choicesFor(position, input)));
    return {
      rate({ ownWords, ownSources }, values) {
        for (const position of ownSources) {
          if (choices[position].length === 0) continue;
          const keys = input.keysOf(ownWords.filter(({ sources }) => sources.includes(position)));
          for (const { key, say } of choices[position])
            if (keys.some((own) => sharedStem(own, key) > 0)) values[0] += say;
        }
      },
    };
  },
};

/** The longest word that the input word was linked to in each of its latest live confirmations. */
function choicesFor(position: number, { models, fragments, tokens, words }: Input): Choice[] {
  const { base, links } = models;
  const { source, target } = base;
  const [found] = fragments[position];
  if (!found || tokens[position].kind !== 'word') return [];
  const stands = (example: number): boolean => base.isLive(example) && !base.handwork.get(example)?.isRetracted;
  const places = source.suffixes
    .sample({ ...found, frozenEnd: found.frozenStart }, SAMPLE)
    .filter((place) => stands(source.sentenceAt(place)));
  const latest = places.sort((a, b) => b - a).slice(0, HEARD);
  const total = 2 - 2 ** (1 - latest.length);
  return latest.flatMap((place, age) => {
    const example = source.sentenceAt(place);
    const all = linksAt(links, example);
    // A compound is no choice for one of the words that it translates, without the others.
    const isMissing = (word: number): boolean => !words.includes(word) && models.sourceWords.contentOf(word) > CONTENT;
    const needsMore = (to: number): boolean => all.some(([i, j]) => j === to && isMissing(source.sentence(example)[i]));
    const keys = all
      .filter(([from, to]) => from === place - source.starts[example] && !needsMore(to))
      .map(([, to]) => target.vocabulary.words[target.sentence(example)[to]]);
    const [key] = keys.sort((a, b) => b.length - a.length);
    return key ? { key, say: (models.sourceWords.contentOf(words[position]) * 2 ** -age) / total } : [];
  });
}
