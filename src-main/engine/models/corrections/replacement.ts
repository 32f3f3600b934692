// Reads from one of the user's examples what they wrote in the place of a word's usual translation.
import { fold } from '../../../../src-shared/fold.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { positions } from '../../base/arrays.ts';
import type { Handwork } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { sharedStart } from '../../text/word-forms.ts';
import type { Rendering, Usage } from './usage.ts';

/** A translation is the usual one with this share of a word's occurrences, and this many of them. */
const USUAL_SHARE = 0.5;
const USUAL_COUNT = 2;
/** Occurrences without a translation of their own, as in an abbreviation, count only beyond what this share leaves. */
const LEAST_TRANSLATED = 0.6;
/** With this share in like sentences, a translation is another sense or a free choice, and corrects nothing. */
const RIVAL_SHARE = 0.1;
/** In tokens. Beyond this, a word is no less likely for standing further off. */
const FARTHEST = 5;
/** Added to the log odds where the word is all that departs from the memory, and stands just where the usual one would. */
const PLAIN = 1.5;
/** Likewise for a word that no other example has. Free wording mostly uses words that the memory knows. */
const NEW_WORD = 1.5;
/** Where more of the sentence than this departs from the memory, it is a rephrasing whatever the other clues say. */
const MOST_DEPARTING = 0.45;
const LONGEST_PHRASE = 3;
const LONGEST_REPLACEMENT = 4;
/** Words that start with so many letters in common are taken for cognates, or for a word and its derivative. */
const ROOT = 5;

/**
 * What a replacement is judged by, and each clue's part in the log odds. They were fitted by logistic regression on
 * `legal` and two clients of `software`, to tell planted replacements from the free wording of the real translations.
 */
const CLUES = {
  base: -1.42,
  'better side': 2.0,
  'worse side': 5.11,
  'own fit': -3.28,
  frequency: 0.19,
  'known translation': -0.15,
  distance: -0.25,
  contested: -0.54,
  'other free words': -0.43,
  'owed words': -0.46,
  departing: -0.22,
  'usual share': 1.45,
};
type Clues = typeof CLUES;

export interface Replacement {
  /** The source words, and the target words that the user gave them, as offsets in the example. */
  source: Range;
  target: Range;
  was: Rendering;
  /** The form that `was` would have had there. */
  form: number[];
  /** The log odds that the user replaced the word, and did not just word the sentence freely. */
  odds: number;
  /** Whether other examples translate the word so too. */
  isKnown: boolean;
}

/** One of the user's examples, held against the memory's usage. It does not rest on its own links, which a training changes. */
export class Departures {
  private readonly source: Int32Array;
  private readonly target: Int32Array;
  private readonly keys: string[];
  private readonly replacements = new Map<number, Replacement | undefined>();
  private knownOwners?: number[][];

  constructor(
    private readonly usage: Usage,
    example: number,
    private readonly handwork: Handwork,
  ) {
    const { source, target } = usage.base;
    this.source = source.sentence(example);
    this.target = target.sentence(example);
    this.keys = Array.from(this.target, (word) => target.vocabulary.words[word]);
  }

  /** Whether the user answers for these target words: all in a confirmation, and in an edit those that it brought. */
  chose(words: readonly number[]): boolean {
    const { confirmed, former } = this.handwork;
    return this.usage.holds('target', this.target, words) && (confirmed || (!!former && !this.had(words)));
  }

  /** The replacement for the word at this offset, or for a phrase that starts there. */
  at(start: number): Replacement | undefined {
    if (!this.replacements.has(start)) this.replacements.set(start, this.find(start));
    return this.replacements.get(start);
  }

  private find(start: number): Replacement | undefined {
    if (!this.replacedIn({ start, end: start + 1 })) return undefined;
    const source = this.phraseAround(start);
    const was = source.start === start && this.replacedIn(source);
    if (!was) return undefined;
    const isEdit = this.had(was.forms[0]);
    const { usage } = this;
    const isOther = (at: number): boolean => at < source.start || at >= source.end;
    const free = positions(0, this.target.length).filter(
      (at) =>
        usage.isContent('target', this.target[at]) &&
        !(isEdit && this.had([this.target[at]])) &&
        !this.owners[at].some(isOther),
    );
    const owed = positions(0, this.source.length).filter(
      (at) => isOther(at) && usage.isContent('source', this.source[at]) && !this.isTranslated(at),
    );
    const departing = this.departingShare(source);
    if (!isEdit && departing > MOST_DEPARTING) return undefined;
    const candidates = free.map((at) => {
      const target = owed.length > 0 ? { start: at, end: at + 1 } : this.widened(at, free, was);
      const words = [...this.target.subarray(target.start, target.end)];
      const [{ form, fits }] = was.forms
        .map((form) => ({ form, fits: this.fitsOf(form, target) }))
        .sort((a, b) => sum(b.fits) - sum(a.fits));
      const distance = this.distanceOf(target, source);
      const clues: Clues = {
        base: 1,
        'better side': Math.max(...fits),
        'worse side': Math.min(...fits),
        'own fit': sum(this.fitsOf(words, target, true)),
        frequency: Math.log(usage.base.target.suffixes.find(words).count),
        'known translation': Math.min(this.owners[at].length, 1),
        distance: Math.min(distance, FARTHEST),
        contested: Number(owed.some((start) => this.distanceOf(target, { start, end: start + 1 }) <= distance)),
        'other free words': Math.log(1 + free.filter((other) => other < target.start || other >= target.end).length),
        'owed words': Math.log(1 + owed.length),
        departing,
        'usual share': Math.min(was.share, 1),
      };
      const isPlain =
        clues['other free words'] + owed.length === 0 &&
        distance <= 1 &&
        Math.max(...fits) > 0.5 &&
        Math.min(...fits) > 0;
      return {
        source,
        target,
        was,
        form,
        isKnown: this.owners[at].length > 0,
        odds: oddsOf(clues) + (isPlain ? PLAIN : 0) + (clues.frequency === 0 ? NEW_WORD : 0),
      };
    });
    const [best] = candidates.sort((a, b) => b.odds - a.odds);
    return best && (isEdit ? { ...best, odds: Infinity } : best);
  }

  /** The translation that these source words would usually have here, if the user has done without it. */
  private replacedIn(source: Range): Rendering | undefined {
    const { usage, handwork } = this;
    const [commonest] = usage.renderingsOf([...this.source.subarray(source.start, source.end)], handwork.order);
    if (!commonest || this.has(commonest)) return undefined;
    const renderings = usage.renderingsIn(this.source, source, handwork.order);
    const edited = renderings.find((each) => this.had(each.forms[0]) && !this.has(each));
    const [usual] = renderings;
    if (edited === usual) return usual;
    const translated = sum(renderings.map(({ share }) => share));
    const isUsual = usual.share >= USUAL_SHARE * Math.max(translated, LEAST_TRANSLATED) && usual.count >= USUAL_COUNT;
    if (!handwork.confirmed || !isUsual) return undefined;
    return renderings.some((each) => each.share >= RIVAL_SHARE && this.has(each)) ? undefined : usual;
  }

  /** The longest known phrase around a word that is replaced in all its words, as *machine à laver* is by *lave-linge*. */
  private phraseAround(at: number): Range {
    const { usage, source } = this;
    const isContent = (position: number): boolean => usage.isContent('source', source[position]);
    for (let length = LONGEST_PHRASE; length > 1; length--) {
      for (let start = Math.max(at - length + 1, 0); start <= at && start + length <= source.length; start++) {
        const phrase = { start, end: start + length };
        const words = positions(start, phrase.end).filter(isContent);
        if (words[0] !== start || words.at(-1) !== phrase.end - 1) continue;
        const own = words.map((word) => this.replacedIn({ start: word, end: word + 1 })?.forms[0]);
        const whole = own.every(Boolean) && this.replacedIn(phrase);
        if (whole && !own.some((each) => each && usage.holds('target', each, whole.forms[0]))) return phrase;
      }
    }
    return { start: at, end: at + 1 };
  }

  /** How much of the sentence's other settled words lacks a known translation too, as in a rephrasing. From 0 to 1. */
  private departingShare({ start, end }: Range): number {
    let [settled, departing] = [0, 0];
    for (const at of positions(0, this.source.length)) {
      const [usual] = at < start || at >= end ? this.renderingsAt(at) : [];
      const weight = usual ? (usual.share * usual.count) / (usual.count + USUAL_COUNT) : 0;
      settled += weight;
      if (!this.isTranslated(at)) departing += weight;
    }
    return departing / (settled + 1);
  }

  /** For each target word, the source words that the other examples, or its spelling, say that it may translate. */
  private get owners(): number[][] {
    if (!this.knownOwners) {
      const { usage } = this;
      const { source, target } = usage.base;
      const known = Array.from(this.source, (word, at) => ({
        key: source.vocabulary.words[word],
        translations: this.renderingsAt(at).flatMap(({ forms }) =>
          forms[0].map((each) => target.vocabulary.words[each]),
        ),
      }));
      this.knownOwners = this.keys.map((key, place) =>
        known.flatMap(({ key: own, translations }, at) => {
          const isContent = usage.isContent('target', this.target[place]);
          const owns = isContent
            ? areKin(key, own) || translations.some((other) => usage.areForms('target', key, other))
            : key === own && target.kinds[this.target[place]] !== 'word';
          return owns ? at : [];
        }),
      );
    }
    return this.knownOwners;
  }

  private renderingsAt(at: number): Rendering[] {
    const word = this.source[at];
    return this.usage.base.source.kinds[word] === 'word' ? this.usage.renderingsOf([word], this.handwork.order) : [];
  }

  private isTranslated(at: number): boolean {
    return this.owners.some((owners) => owners.includes(at));
  }

  /** Whether the target has a translation, if only as a derivative or within a compound. */
  private has({ forms }: Rendering): boolean {
    const { usage, keys } = this;
    return forms.some((form) =>
      form.every((word) => {
        const wanted = usage.base.target.vocabulary.words[word];
        const isIn = (key: string): boolean =>
          usage.areForms('target', key, wanted) ||
          areKin(key, wanted) ||
          (wanted.length >= ROOT && key.includes(wanted));
        return !usage.isContent('target', word) || keys.some(isIn);
      }),
    );
  }

  /** Whether the target had these words before it was edited. */
  private had(words: readonly number[]): boolean {
    const { former } = this.handwork;
    const { vocabulary } = this.usage.base.target;
    return (
      !!former &&
      this.usage.holds(
        'target',
        former.target.map((key) => vocabulary.find(key)),
        words,
      )
    );
  }

  /**
   * A replacement is one word, unless all the words that nothing accounts for stand together, as in *tableau de bord*.
   * Words that can follow the old translation too, or that another source word may need, are no part of it.
   */
  private widened(at: number, free: number[], was: Rendering): Range {
    const { usage, target } = this;
    const all = { start: free[0], end: free[free.length - 1] + 1 };
    const [before, after] = [target.subarray(all.start, at), target.subarray(at + 1, all.end)];
    const isOne =
      all.end - all.start <= LONGEST_REPLACEMENT &&
      positions(all.start, all.end).every((place) => free.includes(place) || this.owners[place].length === 0) &&
      sum(this.fitsOf(was.forms[0], all)) > sum(this.fitsOf(was.forms[0], { start: at, end: at + 1 })) - 0.15 &&
      !was.forms.some((form) => usage.base.target.suffixes.find([...before, ...form, ...after]).count > 0);
    return isOne ? all : { start: at, end: at + 1 };
  }

  /** How well words would stand in this place, by the other examples: up to 1 for either side. */
  private fitsOf(form: number[], { start, end }: Range, standsThere = false): number[] {
    const { usage, target } = this;
    const fitBeside = (neighbour: number, words: number[]): number => {
      if (neighbour === END) return 0.5;
      const count = usage.base.target.suffixes.find(words).count - Number(standsThere);
      return count > 0 ? 1 - 0.4 / count ** 0.3 : usage.isContent('target', neighbour) ? 0 : 0.4;
    };
    const [before, after] = [target[start - 1] ?? END, target[end] ?? END];
    return [fitBeside(before, [before, ...form]), fitBeside(after, [...form, after])];
  }

  /** How many more words lie between the place and the translation of a near source word, or an end, than in the source. */
  private distanceOf(target: Range, source: Range): number {
    const gap = ({ start, end }: Range, at: number): number => (at < start ? start - at - 1 : at - end);
    const anchors = this.owners.flatMap((owners, place) => owners.map((owner) => [owner, place]));
    const others = anchors.filter(([owner, place]) => gap(source, owner) >= 0 && gap(target, place) >= 0);
    const distances = [...others, [-1, -1], [this.source.length, this.target.length]].map(([owner, place]) => {
      const [near, far] = [gap(source, owner), gap(target, place)];
      return owner < source.start === place < target.start ? Math.abs(far - near) + near / 2 : far + near;
    });
    return Math.min(...distances);
  }
}

function areKin(a: string, b: string): boolean {
  return a === b || sharedStart(fold(a), fold(b)) >= Math.max(ROOT, Math.min(a.length, b.length) - 3);
}

function oddsOf(clues: Clues): number {
  return sum(Object.entries(CLUES).map(([name, weight]) => weight * clues[name as keyof Clues]));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
