import { tally } from '../../base/grouping.ts';
import type { Side } from '../../corpus/side.ts';
import { Morphology } from '../../text/morphology.ts';
import { StemIndex, sharedStart } from '../../text/word-forms.ts';

/** Words are taken to inflect alike if they end in so many like letters. */
const RHYME = 2;
/** A form that no example has is written only if this share of the words that rhyme with it have such a form. */
const LEAST_REGULAR = 0.25;
const FEWEST_RHYMES = 4;

/** Inflects a word as another is inflected: *vanne* is to *vannes* as *robinet* is to *robinets*. */
export class Inflector {
  private readonly stems: StemIndex;

  constructor(private readonly side: Side) {
    this.stems = new StemIndex(side.vocabulary.words);
  }

  /** The key that is to `word` as `to` is to `from`, by the grammar or by analogy, or else `word` itself. */
  like(word: string, from: string, to: string): string {
    const { vocabulary } = this.side;
    const shared = sharedStart(from, to);
    const [dropped, added] = [from.slice(shared), to.slice(shared)];
    if (from === to || shared === 0) return word;
    const morphology = Morphology.of(this.side.language);
    if (morphology?.grammar.pluralOn && morphology.formsOf(from, 'plural').includes(to)) {
      const plurals = morphology.formsOf(word, 'plural');
      if (plurals.length === 1) return plurals[0];
    }
    if (!word.endsWith(dropped)) {
      const forms = this.stems.formsOf(word).map((form) => vocabulary.words[form]);
      return forms.find((form) => (added ? form.endsWith(added) : form === word.slice(0, -1))) ?? word;
    }
    const stem = word.slice(0, word.length - dropped.length);
    if (vocabulary.find(stem + added) >= 0) return stem + added;

    const rhyme = stem.slice(-RHYME) + dropped;
    const rhymes = vocabulary.words.filter((other) => other.endsWith(rhyme) && other !== word);
    const stems = new Set(rhymes.map((other) => other.slice(0, other.length - dropped.length)));
    const isRegular = (count: number): boolean => count > 0 && count >= LEAST_REGULAR * stems.size;
    const alike = [...stems].filter((other) => vocabulary.find(other + added) >= 0).length;
    if (isRegular(alike)) return stem + added;
    if (dropped === '' && added.length === 1 && alike === 0) {
      // The words that rhyme may take another letter for the same purpose, as *tuyau* takes x for s.
      const letters = tally(
        vocabulary.words.flatMap((other) => (stems.has(other.slice(0, -1)) ? other.slice(-1) : [])),
      );
      const [letter] = [...letters].find(([, count]) => count > 1 && isRegular(count)) ?? [];
      if (letter) return stem + letter;
    }
    return stems.size < FEWEST_RHYMES && dropped.length + added.length === 1 ? stem + added : word;
  }
}
