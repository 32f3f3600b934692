import { Ballot } from '../../base/grouping.ts';
import { END } from '../../corpus/sentences.ts';
import { CLOSING_QUOTE, OPENING_QUOTE } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import { WIDE_SAMPLE, type Witnesses } from './witnesses.ts';

const SAME_SOURCE_QUOTE = 20;

/** A pair of quotation marks, and the space inside them. */
export interface Quotes {
  opening: string;
  inside: string;
  closing: string;
}

/** An apostrophe, and the space after a word that ends in one. */
export interface Apostrophe {
  mark: string;
  space: string;
}

/** Chooses the quotation marks and the apostrophe of the nearest examples, so that one sentence has one style. */
export class Marks {
  private readonly quotesByInput = new Map<string, Quotes | undefined>();
  private readonly apostrophes = new Map<number, Apostrophe>();

  constructor(
    private readonly input: Input,
    private readonly witnesses: Witnesses,
  ) {}

  /** The quotes for an opening one that is written `given` in the input, or that the input does not have. */
  quotes(given = ''): Quotes | undefined {
    if (!this.quotesByInput.has(given)) this.quotesByInput.set(given, this.chooseQuotes(given));
    return this.quotesByInput.get(given);
  }

  /** The apostrophe for a sentence whose first word with one is `word`. */
  apostrophe(word: number): Apostrophe {
    let chosen = this.apostrophes.get(word);
    if (!chosen) {
      const { target } = this.input.models.base;
      const ballot = new Ballot<string>();
      const near = (this.input.neighbourhood?.neighbours ?? []).flatMap(({ example }) => [...target.sentence(example)]);
      for (const each of new Set([word, ...near.filter((other) => hasApostrophe(target.vocabulary.words[other]))])) {
        for (const { position, weight } of this.witnesses.of(each, [END], each === word ? WIDE_SAMPLE : 0)) {
          const form = target.formAt(position);
          ballot.vote(
            (form.includes('’') ? '’' : "'") + (/['’]$/.test(form) ? target.spaceAt(position + 1) : ''),
            weight,
          );
        }
      }
      const winner = ballot.winner() ?? "'";
      chosen = { mark: winner[0], space: winner.slice(1) };
      this.apostrophes.set(word, chosen);
    }
    return chosen;
  }

  private chooseQuotes(given: string): Quotes | undefined {
    const { source, target } = this.input.models.base;
    const closing = target.vocabulary.find(CLOSING_QUOTE);
    const ballot = new Ballot<string>();
    for (const witness of this.witnesses.of(target.vocabulary.find(OPENING_QUOTE), [END], WIDE_SAMPLE)) {
      const { position, example, weight } = witness;
      const end = target.starts[example] + target.sentence(example).indexOf(closing, position - target.starts[example]);
      if (end < position) continue;
      const linked = this.witnesses.sourceOf(witness);
      const seen =
        linked >= 0 && source.vocabulary.words[source.words[linked]] === OPENING_QUOTE ? source.formAt(linked) : '';
      ballot.vote(
        target.formAt(position) + target.spaceAt(position + 1).slice(0, 1) + target.formAt(end),
        weight * (seen === given ? SAME_SOURCE_QUOTE : 1),
      );
    }
    const winner = ballot.winner();
    return winner === undefined
      ? undefined
      : { opening: winner[0], inside: winner.slice(1, -1), closing: winner.slice(-1) };
  }
}

export function hasApostrophe(key: string): boolean {
  return key.length > 1 && key.includes("'");
}
