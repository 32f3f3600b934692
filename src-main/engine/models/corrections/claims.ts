import { fold } from '../../../../src-shared/fold.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { positions, sum } from '../../base/arrays.ts';
import { sharedStart } from '../../text/word-forms.ts';
import type { Rendering, Usage } from './usage.ts';

/** A translation must occur this often to be a word's usual one. */
export const USUAL_COUNT = 2;
/** Words that start with so many letters in common are taken for cognates, or for a word and its derivative. */
const ROOT = 5;

/** A source word that a target word may translate, and the share of its occurrences that are translated so. */
interface Claim {
  at: number;
  share: number;
}

/** Which words of one of the user's examples the other examples account for. `keys` are the target's, and `order` is the example's. */
export class Claims {
  private known?: Claim[][];

  constructor(
    private readonly usage: Usage,
    private readonly source: Int32Array,
    private readonly target: Int32Array,
    private readonly keys: readonly string[],
    private readonly order: number,
  ) {}

  /** For each target word, the source words that the other examples, or its spelling, say that it may translate. */
  get byPlace(): Claim[][] {
    if (!this.known) {
      const { usage } = this;
      const { source, target } = usage.base;
      const renderings = Array.from(this.source, (_, at) => this.renderingsAt(at));
      this.known = this.keys.map((key, place) => {
        const word = this.target[place];
        const isContent = usage.isContent('target', word);
        return renderings.flatMap((each, at) => {
          const own = source.vocabulary.words[this.source[at]];
          if (isContent ? areKin(key, own) : key === own && target.kinds[word] !== 'word') return { at, share: 1 };
          const isIn = (form: number[]): boolean =>
            usage.holds('target', form, [word]) || form.some((part) => usage.isPartOf(key, part));
          const found = isContent ? each.filter(({ forms }) => isIn(forms[0])) : [];
          return found.length > 0 ? { at, share: sum(found.map(({ share }) => share)) } : [];
        });
      });
    }
    return this.known;
  }

  /** The strongest claim on a target word by any source word but these. It is weak if that has a better translation elsewhere. */
  claimOn(place: number, { start, end }: Range): number {
    const own = this.source.subarray(start, end);
    const bestOf = (source: number): number =>
      Math.max(...this.byPlace.map((claims) => claims.find(({ at }) => at === source)?.share ?? 0));
    const others = this.byPlace[place].filter(({ at }) => !own.includes(this.source[at]));
    return Math.max(0, ...others.map(({ at, share }) => share ** 2 / bestOf(at)));
  }

  private renderingsAt(at: number): Rendering[] {
    const word = this.source[at];
    return this.usage.base.source.kinds[word] === 'word' ? this.usage.renderingsOf([word], this.order) : [];
  }

  isTranslated(source: number): boolean {
    return this.byPlace.some((claims) => claims.some(({ at }) => at === source));
  }

  /** How often a text has a translation, if only as a derivative or within a compound. */
  timesIn(keys: readonly string[], { forms }: Rendering): number {
    const { usage } = this;
    const timesOf = (word: number): number => {
      const wanted = usage.base.target.vocabulary.words[word];
      const isIn = (key: string): boolean =>
        usage.areForms('target', key, wanted) ||
        areKin(key, wanted) ||
        (wanted.length >= ROOT && key.includes(wanted)) ||
        usage.isPartOf(key, word);
      return usage.isContent('target', word) ? keys.filter(isIn).length : Infinity;
    };
    return Math.max(...forms.map((form) => Math.min(...form.map(timesOf))));
  }

  /** How much of the sentence's other settled words lacks a known translation too, as in a rephrasing. From 0 to 1. */
  departingShare({ start, end }: Range): number {
    let [settled, departing] = [0, 0];
    for (const at of positions(0, this.source.length)) {
      const [usual] = at < start || at >= end ? this.renderingsAt(at) : [];
      const weight = usual ? (usual.share * usual.count) / (usual.count + USUAL_COUNT) : 0;
      settled += weight;
      if (!this.isTranslated(at)) departing += weight;
    }
    return departing / (settled + 1);
  }

  /** How many more words lie between the place and the translation of a near source word, or an end, than in the source. */
  distanceOf(target: Range, source: Range): number {
    const gap = ({ start, end }: Range, at: number): number => (at < start ? start - at - 1 : at - end);
    const anchors = this.byPlace.flatMap((claims, place) => claims.map(({ at }) => [at, place]));
    const others = anchors.filter(([owner, place]) => gap(source, owner) >= 0 && gap(target, place) >= 0);
    const distances = [...others, [-1, -1], [this.source.length, this.target.length]].map(([owner, place]) => {
      const [near, far] = [gap(source, owner), gap(target, place)];
      return owner < source.start === place < target.start ? Math.abs(far - near) + near / 2 : far + near;
    });
    return Math.min(...distances);
  }
}

function areKin(a: string, b: string): boolean {
  if (a === b || Math.min(a.length, b.length) < ROOT) return a === b;
  // Folding is slow, and changes no plain letter.
  if (a[0] !== b[0] && a[0] <= 'z' && b[0] <= 'z') return false;
  return sharedStart(fold(a), fold(b)) >= Math.max(ROOT, Math.min(a.length, b.length) - 3);
}
