import { asCapitalsShow } from '../../../src-shared/casing.ts';
import { UNKNOWN, type Vocabulary } from './vocabulary.ts';

/** The words of a growing vocabulary that have the same capitals, as *Maße* and *Masse*, or *πότε* and *ποτέ*. */
export class Homographs {
  /** The words that lose something in capitals, by what is left of them. */
  private readonly losing = new Map<string, number[]>();
  private readonly firsts: number[] = [];

  constructor(private readonly vocabulary: Vocabulary) {}

  /** In rising order of id. The key itself is among them if the vocabulary has it. */
  of(key: string): number[] {
    this.catchUp();
    return this.listed(asCapitalsShow(key));
  }

  /** The id that stands for a word and all its homographs. It never changes. */
  firstOf(word: number): number {
    if (word >= this.firsts.length) this.catchUp();
    return this.firsts[word];
  }

  private listed(shown: string): number[] {
    const [whole, others] = [this.vocabulary.find(shown), this.losing.get(shown) ?? []];
    return whole === UNKNOWN ? others : [whole, ...others].sort((a, b) => a - b);
  }

  private catchUp(): void {
    const { losing, firsts, vocabulary } = this;
    for (let word = firsts.length; word < vocabulary.size; word++) {
      const shown = asCapitalsShow(vocabulary.words[word]);
      if (shown !== vocabulary.words[word]) losing.set(shown, [...(losing.get(shown) ?? []), word]);
      firsts.push(losing.has(shown) ? this.listed(shown)[0] : word);
    }
  }
}
