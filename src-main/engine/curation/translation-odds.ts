import type { PairCounts } from '../base/pair-counts.ts';
import { type Lesson, type Lexicon, linkedStems, linkKey } from './lexicon.ts';
import { type Both, both, SIDES, type SideIndex, SOURCE, TARGET, type Wordbook, type Words } from './wordbook.ts';

/** What is taken off every link's count, since a link that was seen once is often wrong. */
const DISCOUNT = 0.5;
/** The discount for a lexicon that was learned from the very sentences to be judged. It cancels a pair's own link. */
export const OWN_TEXT_DISCOUNT = 1;
/** How far a stem's spelling is trusted before any link is seen: a placeable's, and a word's that has a cognate. */
const COPY_TRUST = 0.85;
const COGNATE_TRUST = 0.5;
/** How many sentences the spelling counts for. */
const PRIOR = 1;
/** Even the surest word goes untranslated now and then. */
const MOST_EXPECTED = 0.9;
/** This many words are added to a text's size. In a short text, every word would otherwise seem common. */
const PADDING = 200;

/** Two words of a pair of sentences that may translate each other. */
export interface Clue {
  /** Their positions. */
  source: number;
  target: number;
  /** How many times likelier than by chance the target word is beside this source word, and the other way round. */
  forSource: number;
  forTarget: number;
}

/** A sentence made ready for comparing. */
export interface Reading {
  stems: Int32Array;
  families: Int32Array;
  /** For each word: the chance that a translation holds a word which it has a clue with. */
  expected: Float32Array;
  /** For each word: the number of sentences that its counts come from. */
  seen: Float32Array;
}

/**
 * Weighs the words of two sentences for and against their being translations, by a lexicon and by spelling. Chance is
 * measured on the two texts that are being searched, so a word that is everywhere in them proves little.
 */
export class TranslationOdds {
  private readonly links: PairCounts;
  /** By side and stem: the links that are left after the discount, and the trust in its spelling. */
  private readonly linked: Both<Float32Array>;
  private readonly trust: Both<Float32Array>;
  /** By side: one over the share of the text that a stem, or a family, makes up. */
  private readonly rarity: Both<Float32Array>;
  private readonly familyRarity: Both<Float32Array>;

  constructor(
    private readonly book: Wordbook,
    private readonly lexicon: Lexicon,
    texts: Both<Iterable<Words>>,
    private readonly discount: number = DISCOUNT,
  ) {
    const { stems, families, familyOf, stemOf } = book;
    this.links = lexicon.links;
    this.linked = both(() => new Float32Array(stems.size));
    this.links.forEach((source, target, count) => {
      if (count <= discount) return;
      this.linked[SOURCE][source] += count - discount;
      this.linked[TARGET][target] += count - discount;
    });
    const counts = both(() => new Float32Array(stems.size));
    const familyCounts = both(() => new Float32Array(families.size));
    const sizes = [PADDING, PADDING];
    for (const side of SIDES) {
      for (const words of texts[side]) {
        sizes[side] += words.length;
        for (const word of words) {
          counts[side][stemOf[side][word]]++;
          familyCounts[side][familyOf[stemOf[side][word]]]++;
        }
      }
    }
    this.rarity = both((side) => counts[side].map((count) => sizes[side] / Math.max(count, 1)));
    this.familyRarity = both((side) => familyCounts[side].map((count) => sizes[side] / Math.max(count, 1)));
    this.trust = both((side) =>
      Float32Array.from(familyOf, (family, stem) => {
        if (book.isCopied(stem)) return COPY_TRUST;
        // A family that is far commoner on this side cannot be the translation of the other side's.
        const balance = Math.min(1, (2 * familyCounts[1 - side][family]) / Math.max(familyCounts[side][family], 1));
        return book.isShortWord(stem) ? 0 : COGNATE_TRUST * balance;
      }),
    );
  }

  /** `own` is what the lexicon learned from the pair that the sentence belongs to, and is left out. */
  read(side: SideIndex, words: Words, own?: Lesson): Reading {
    const stems = this.book.stemsOf(side, words);
    const occurrences = this.lexicon.occurrences[side];
    const taught = new Map<number, number>();
    for (const key of own?.links ?? []) {
      const ends = linkedStems(key);
      const loss = Math.min(1, this.links.get(...ends) - this.discount);
      taught.set(ends[side], (taught.get(ends[side]) ?? 0) + loss);
    }
    const families = stems.map((stem) => this.book.familyOf[stem]);
    const seen = new Float32Array(stems.length);
    const expected = new Float32Array(stems.length);
    for (let at = 0; at < stems.length; at++) {
      const stem = stems[at];
      seen[at] = (stem < occurrences.length ? occurrences[stem] : 0) - (own ? 1 : 0) + PRIOR;
      const mass = this.linked[side][stem] - (taught.get(stem) ?? 0) + PRIOR * this.trust[side][stem];
      // A stem that has several links in each sentence would otherwise get a chance above 1.
      seen[at] = Math.max(seen[at], mass / MOST_EXPECTED);
      expected[at] = mass / seen[at];
    }
    return { stems, families, expected, seen };
  }

  /** Every two words that the lexicon or their spelling connects. */
  clues(source: Reading, target: Reading, own?: Lesson): Clue[] {
    const { links, discount, rarity, familyRarity, trust } = this;
    const clues: Clue[] = [];
    for (let i = 0; i < source.stems.length; i++) {
      const one = source.stems[i];
      const family = source.families[i];
      const isLinked = this.linked[SOURCE][one] > 0;
      for (let j = 0; j < target.stems.length; j++) {
        const other = target.stems[j];
        let count = isLinked ? links.get(one, other) : 0;
        if (count > 0) count = Math.max(0, count - discount - (own?.links.has(linkKey(one, other)) ? 1 : 0));
        const alike = family === target.families[j] ? PRIOR : 0;
        if (count === 0 && alike === 0) continue;
        const forSource = count * rarity[TARGET][other] + alike * trust[SOURCE][one] * familyRarity[TARGET][family];
        const forTarget = count * rarity[SOURCE][one] + alike * trust[TARGET][other] * familyRarity[SOURCE][family];
        clues.push({
          source: i,
          target: j,
          forSource: forSource / source.seen[i],
          forTarget: forTarget / target.seen[j],
        });
      }
    }
    return clues;
  }

  /** For each stem of a side, the stems that it likely translates to, with their probabilities. */
  translations(side: SideIndex, least: number): Map<number, [stem: number, probability: number][]> {
    const found = new Map<number, [number, number][]>();
    this.links.forEach((source, target, count) => {
      const [from, to] = side === SOURCE ? [source, target] : [target, source];
      const probability = (count - this.discount) / (this.lexicon.occurrences[side][from] + PRIOR);
      if (probability >= least) found.set(from, [...(found.get(from) ?? []), [to, probability]]);
    });
    return found;
  }
}
