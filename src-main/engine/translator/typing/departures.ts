import { NULL_WORD } from '../../alignment/dictionary.ts';
import { hasLiveWord } from '../../corpus/occurrences.ts';
import { NO_SUPPORT, type Option } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { isPlaceable, type Token } from '../../text/tokens.ts';
import type { Typed } from './typed.ts';

/** In the units of the model's score. A typed word in the place of an input word costs more, the less it suits it. */
const [REPLACED, UNSUITED, LEAST_AFFINITY] = [2, 0.5, 1e-4];
/** A typed word that translates nothing costs less if the examples often add it. */
const [ADDED, SELDOM_ADDED] = [3, 0.4];
const [DROPPED, DROPPED_CONTENT] = [0.5, 3];
/** The cost of taking the word at the caret as finished, though no option has it. */
const UNFINISHED = 3;
const MOST_GUESSES = 8;
/** Words that start with this many of the same letters are taken for cognates. */
const [COGNATE_LETTERS, COGNATE_AFFINITY] = [4, 0.1];

/**
 * Options for what the user has typed where the engine has none, each with a cost: a word replaced, added or left out.
 */
export class Departures {
  private readonly beginnings: string[];

  constructor(
    private readonly pool: OptionPool,
    private readonly typed: Typed,
  ) {
    this.beginnings = pool.input.tokens.map(({ key }) => key.slice(0, COGNATE_LETTERS));
  }

  /**
   * Options for the typed token at a position: as the translation of each input word, and as a word that translates
   * none.
   */
  optionsAt(position: number): { linked: Option[]; added: Option[] } {
    const { input, table } = this.pool;
    const token = this.typed.tokens[position];
    const own = { word: input.models.base.target.vocabulary.find(token.key), key: token.key, text: token.text };
    const unfinished = token === this.typed.open && token.kind === 'word' ? UNFINISHED : 0;
    const words = [own, ...(unfinished ? this.guessesFor(token).map((word) => ({ word })) : [])];
    const linked = input.tokens.flatMap((source, start) => {
      const usual = table.at(start, start + 1)[0]?.score ?? 0;
      return words.flatMap((word) => {
        if (isPlaceable(source.kind) && source.kind !== token.kind) return [];
        const cost = REPLACED - UNSUITED * Math.log(LEAST_AFFINITY + this.affinity(start, word.word, token));
        return this.option(
          start,
          start + 1,
          { ...word, sources: [start] },
          usual - cost - (word === own ? unfinished : 0),
        );
      });
    });
    const added = words.map((word) => {
      const bonus = SELDOM_ADDED * Math.log(1e-3 + input.models.dictionary.reverse(NULL_WORD, word.word));
      return this.option(0, 0, { ...word, sources: [] }, bonus - ADDED - (word === own ? unfinished : 0));
    });
    return { linked, added };
  }

  /** What it scores to leave an input word untranslated. */
  dropping(position: number): number {
    const { input, table } = this.pool;
    const content =
      input.tokens[position].kind === 'punctuation' ? 0 : input.models.sourceWords.contentOf(input.words[position]);
    const usual = table.at(position, position + 1)[0]?.estimate ?? 0;
    return usual - DROPPED - DROPPED_CONTENT * content;
  }

  /** From 0 to 1, how well a target word suits an input word. */
  private affinity(position: number, word: number, token: Token): number {
    const { models, words, tokens } = this.pool.input;
    const key = models.base.target.vocabulary.words[word] ?? token.key;
    const cognate =
      key.startsWith(this.beginnings[position]) &&
      (key === tokens[position].key || this.beginnings[position].length === COGNATE_LETTERS);
    const forward = models.dictionary.forward(words[position], word);
    const learned = forward && Math.sqrt(forward * models.dictionary.reverse(words[position], word));
    return Math.max(learned, cognate ? COGNATE_AFFINITY : 0);
  }

  /** The likeliest words of the live examples that go on from an unfinished one. */
  private guessesFor(token: Token): number[] {
    const { models, tokens } = this.pool.input;
    const { target } = models.base;
    const before = this.typed.tokens.slice(-3, -1).map(({ key }) => target.vocabulary.find(key));
    let state = this.typed.tokens.length > 3 ? models.words.ngrams.empty : models.words.ngrams.start;
    for (const word of before) {
      models.words.ngrams.score(state, word);
      state = models.words.ngrams.next;
    }
    const rated: { word: number; rating: number }[] = [];
    target.vocabulary.words.forEach((key, word) => {
      if (!key.startsWith(token.key) || key === token.key || target.kinds[word] !== 'word') return;
      let affinity = LEAST_AFFINITY;
      for (let position = 0; position < tokens.length; position++) affinity += this.affinity(position, word, token);
      rated.push({ word, rating: models.words.ngrams.score(state, word) + Math.log(affinity) });
    });
    return rated
      .sort((a, b) => b.rating - a.rating)
      .slice(0, MOST_GUESSES)
      .map(({ word }) => word)
      .filter((word) => hasLiveWord(this.pool.input.models.base, target, word));
  }

  private option(start: number, end: number, word: TargetWord, score: number): Option {
    const option = this.pool.input.option('term', start, end, [word], NO_SUPPORT);
    this.pool.scoring.foresee(option);
    option.score = score;
    return option;
  }
}
