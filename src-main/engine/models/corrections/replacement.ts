// Reads from one of the user's examples what they wrote in the place of a word's usual translation.
import type { LanguageSide } from '../../../../src-shared/models.ts';
import { UNSPACED } from '../../../../src-shared/scripts.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { positions, sum } from '../../base/arrays.ts';
import type { Handwork } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Cue } from '../../text/meaning/cues.ts';
import { isPlaceable, JOINING_HYPHEN } from '../../text/tokens.ts';
import { Claims, USUAL_COUNT } from './claims.ts';
import { type Clues, oddsOf } from './clues.ts';
import { Offer } from './offer.ts';
import type { Rendering, Usage } from './usage.ts';

/** The log odds that leave no real doubt. A word that is about all that the user changed in the offer has at least these. */
export const CLEAR = 2;
/** With less, it is free wording. */
export const LEAST_ODDS = -6;

/** A translation is the usual one with this share of a word's occurrences. */
const USUAL_SHARE = 0.5;
/** Occurrences without a translation of their own, as in an abbreviation, count only beyond what this share leaves. */
const LEAST_TRANSLATED = 0.6;
/** With this share in like sentences, a translation is another sense or a free choice, and corrects nothing. */
const RIVAL_SHARE = 0.1;
/** In tokens. Beyond this, a word is no less likely for standing further off. */
const FARTHEST = 5;
/** A target word that translates this share of another source word's occurrences is taken to translate it here. */
const SURE_CLAIM = 0.05;
/** Added to the log odds where no offer is known, but the word is all that departs from the memory, and stands just in place. */
const PLAIN = 1.5;
/** Where more of the sentence than this departs from the memory, it looks like a rephrasing, which adds these log odds. */
const [MOST_DEPARTING, REPHRASED] = [0.45, -3];
/** So does a target with more words of content that nothing accounts for. No planted replacement had as many beside it. */
const MOST_FREE = 6;
/** In tokens. The clues are not weighed in a longer target, where they are slow and say little. */
const LONGEST_WEIGHED = 200;
/** How many words after a negation it is taken to bear on. */
const NEGATED = 3;
const LONGEST_PHRASE = 3;
const LONGEST_REPLACEMENT = 4;
const UNSPACED_LETTER = new RegExp(`^${UNSPACED}$`, 'u');

export interface Replacement {
  /** The source words, and the target words that the user gave them, as offsets in the example. */
  source: Range;
  target: Range;
  was: Rendering;
  /** The form that `was` would have had there. */
  form: number[];
  /** The log odds that the user replaced the word, and did not just word the sentence freely. */
  odds: number;
  /** Whether it is about all that the user changed: in the offer, in an edit or, with no offer, from the usual words. */
  isPlain: boolean;
  /** Whether the other examples, or its spelling, say that the new word translates the source word. */
  isKnown: boolean;
}

/** One of the user's examples, held against the memory's usage. It does not rest on its own links, which a training changes. */
export class Departures {
  private readonly source: Int32Array;
  private readonly target: Int32Array;
  private readonly keys: string[];
  private readonly replacements = new Map<number, Replacement | undefined>();
  private readonly offer?: Offer;
  private readonly claims: Claims;

  constructor(
    private readonly usage: Usage,
    example: number,
    private readonly handwork: Handwork,
  ) {
    const { source, target } = usage.base;
    this.source = source.sentence(example);
    this.target = target.sentence(example);
    this.keys = Array.from(this.target, (word) => target.vocabulary.words[word]);
    this.claims = new Claims(usage, this.source, this.target, this.keys, handwork.order);
    if (handwork.offered !== undefined) this.offer = new Offer(usage, handwork.offered, this.target);
  }

  /** Whether the user answers for these target words: all in a confirmation, and in an edit those that it brought. */
  chose(words: readonly number[]): boolean {
    const { confirmed, former } = this.handwork;
    return this.usage.holds('target', this.target, words) && (confirmed || (!!former && !this.had(words)));
  }

  /** Whether about all that the user changed in the offer was to put the replacement in the place of these words. */
  swapped(words: readonly number[], { target }: Replacement): boolean {
    return this.offer?.swapOf(words)?.start === target.start;
  }

  /** The replacement for the word at this offset, or for a phrase that starts there. */
  at(start: number): Replacement | undefined {
    const found = this.likeliestAt(start);
    if (found && found.odds < LEAST_ODDS && !this.offer?.hasSwaps) return undefined;
    return found && (found.isPlain || !this.isOutbid(found)) ? found : undefined;
  }

  /**
   * Whether a replacement at this offset could outlast the user's `next` target for that word. One that is read from free
   * wording could not, unless that has its words too. This is far quicker than to find the replacement.
   */
  mayLast(start: number, next: Int32Array): boolean {
    const { usage, handwork } = this;
    if (handwork.former || handwork.withdrawn || this.offer?.hasSwaps) return true;
    if (!this.lacksCommonest({ start, end: start + 1 })) return false;
    return this.target.some(
      (word, place) =>
        usage.isContent('target', word) &&
        usage.holds('target', next, [word]) &&
        this.claims.claimOn(place, { start, end: start + 1 }) < SURE_CLAIM,
    );
  }

  /** Whether its words replace another source word at least as likely. They cannot stand for both. */
  private isOutbid({ source, target, odds }: Replacement): boolean {
    const own = [...this.source.subarray(source.start, source.end)];
    return this.source.some((word, at) => {
      if (!this.usage.isContent('source', word) || this.usage.holds('source', own, [word])) return false;
      const rival = this.likeliestAt(at);
      return !!rival && rival.odds >= odds && rival.target.start < target.end && target.start < rival.target.end;
    });
  }

  private likeliestAt(start: number): Replacement | undefined {
    if (!this.replacements.has(start)) this.replacements.set(start, this.find(start));
    return this.replacements.get(start);
  }

  private find(start: number): Replacement | undefined {
    if (!this.replacedIn({ start, end: start + 1 })) return undefined;
    const source = this.phraseAround(start);
    const was = source.start === start && this.replacedIn(source);
    if (!was) return undefined;
    const put = this.offer?.swapOf(was.forms[0]);
    const isUnclaimed = (place: number): boolean => this.claims.claimOn(place, source) < SURE_CLAIM;
    const swap = put && positions(put.start, put.end).every(isUnclaimed) ? put : undefined;
    const isEdit = this.had(was.forms[0]);
    // Free wording recasts a word of grammar with its whole phrase, so that no single word takes its place.
    const isWeighable = this.target.length <= LONGEST_WEIGHED && !this.usage.isOfGrammar('source', this.source[start]);
    if (!swap && !isEdit && !isWeighable) return undefined;
    const [best] = this.candidatesFor(source, was, swap).sort((a, b) => b.odds - a.odds);
    if (!best || this.movesNegation(best) || this.hasPlaceable(best.target)) return undefined;
    if (isEdit) return { ...best, odds: Infinity, isPlain: true };
    return swap ? { ...best, odds: Math.max(best.odds, CLEAR), isPlain: true } : best;
  }

  /** A number or a code belongs to its sentence, and would be false in any other. */
  private hasPlaceable({ start, end }: Range): boolean {
    return this.target.subarray(start, end).some((word) => isPlaceable(this.usage.base.target.kinds[word]));
  }

  /** Whether the new word takes in a negation or needs one, as in *not sealed → percé*. Alone, it would say the opposite. */
  private movesNegation({ source, target }: Replacement): boolean {
    const negationsBeside = (side: LanguageSide, words: Int32Array, { start, end }: Range) => {
      const all = this.usage.negationsIn(side, words);
      const others = all.filter((cue) => cue.end <= start || end <= cue.start);
      const isNear = ({ sense, end: after }: Cue): boolean =>
        sense === 'negation' && after <= start && start - after < NEGATED;
      return { any: others.length > 0, near: others.some(isNear), own: all.length > others.length };
    };
    const [from, to] = [negationsBeside('source', this.source, source), negationsBeside('target', this.target, target)];
    // Another negation in the sentence is no excuse where the word itself turns negative, as *inexistant* does.
    const moves = (negated: typeof from, other: typeof from): boolean =>
      negated.near && (!other.any || (other.own && !other.near && !negated.own));
    return this.usage.knowsNegations && (moves(from, to) || moves(to, from));
  }

  /** Each word or phrase that may stand in the place of a translation. */
  private candidatesFor(source: Range, was: Rendering, swap?: Range): Replacement[] {
    const { usage, offer } = this;
    const isEdit = this.had(was.forms[0]);
    const isOther = (at: number): boolean => !this.source.subarray(source.start, source.end).includes(this.source[at]);
    const claimOn = (place: number): number => this.claims.claimOn(place, source);
    const open = positions(swap?.start ?? 0, swap?.end ?? this.target.length).filter(
      (at) =>
        usage.isContent('target', this.target[at]) &&
        !(isEdit && this.had([this.target[at]])) &&
        this.claims.timesIn([this.keys[at]], was) === 0 &&
        claimOn(at) < SURE_CLAIM &&
        !usage.areOpposed(this.source[source.start], this.target[at]),
    );
    const free = open.filter((at) => claimOn(at) === 0);
    const owed = positions(0, this.source.length).filter(
      (at) => isOther(at) && usage.isContent('source', this.source[at]) && !this.claims.isTranslated(at),
    );
    const isRephrased = free.length > MOST_FREE || this.claims.departingShare(source) > MOST_DEPARTING;
    const weighed = swap || isEdit ? open : open.filter((at) => !usage.isOfGrammar('target', this.target[at]));
    return weighed.map((at) => {
      const target = swap ?? this.widened(at, free, was, owed.length === 0);
      const words = [...this.target.subarray(target.start, target.end)];
      const [{ form, fits }] = was.forms
        .map((form) => ({ form, fits: this.fitsOf(form, target) }))
        .sort((a, b) => sum(b.fits) - sum(a.fits));
      const distance = this.claims.distanceOf(target, source);
      const count = usage.countOf(words);
      const isKnown = this.claims.byPlace[at].some((claim) => !isOther(claim.at));
      const others = free.filter((other) => other < target.start || other >= target.end).length;
      const clues: Clues = {
        base: 1,
        'better side': Math.max(...fits),
        'worse side': Math.min(...fits),
        'own fit': sum(this.fitsOf(words, target)),
        frequency: Math.log(1 + count),
        'new word': Number(count === 0),
        'known translation': Number(isKnown),
        claimed: Number(claimOn(at) > 0),
        company: Math.sqrt(
          usage.companyOf(
            words,
            this.source.filter((_, other) => isOther(other)),
          ),
        ),
        'own company': Math.sqrt(usage.companyOf(words, this.source.subarray(source.start, source.end))),
        distance: Math.min(distance, FARTHEST),
        contested: Number(owed.some((start) => this.claims.distanceOf(target, { start, end: start + 1 }) <= distance)),
        'other free words': Math.log(1 + others),
        'owed words': Math.log(1 + owed.length),
        'used for other words': Number(
          usage.usedWithout(words, [...this.source.subarray(source.start, source.end)], this.handwork.order),
        ),
        'word offered': Number(offer?.words.includes(this.target[at]) ?? false),
        'usual share': Math.min(was.share, 1),
        'usual rarity': 1 / Math.sqrt(was.count),
        'has offer': Number(!!offer),
        'place as offered': Number(offer?.gaveWayAt(form, target) ?? false),
        'neighbours as offered': offer?.likeSides(form, target) ?? 0,
      };
      const isPlain = !offer && others + owed.length === 0 && distance <= 1 && this.wouldStand(form, target);
      const odds = oddsOf(clues) + (isPlain ? PLAIN : 0) + (isRephrased ? REPHRASED : 0);
      return { source, target, was, form, odds, isPlain, isKnown };
    });
  }

  /** The translation that these source words would usually have here, or were offered, if the user has done without it. */
  private replacedIn(source: Range): Rendering | undefined {
    const { usage, handwork, offer } = this;
    if (!this.lacksCommonest(source)) return undefined;
    const lacks = (rendering: Rendering): boolean => this.lacks(source, rendering);
    const renderings = usage.renderingsIn(this.source, source, handwork.order);
    if (this.had(renderings[0].forms[0]) && lacks(renderings[0])) return renderings[0];
    // What another word of the sentence accounts for is only a stray link of this one.
    const isStray = (each: Rendering): boolean =>
      this.keys.every(
        (key, place) => this.claims.timesIn([key], each) === 0 || this.claims.claimOn(place, source) > each.share,
      );
    const common = renderings.filter(({ share }) => share >= RIVAL_SHARE);
    const present = common.filter((each) => !lacks(each));
    if (!handwork.confirmed || present.some((each) => each.forms[0].length > 1 || !isStray(each))) return undefined;
    const swapped = common.find((each) => offer?.swapOf(each.forms[0]));
    const translated = sum(renderings.map((each) => (present.includes(each) ? 0 : each.share)));
    const usual = renderings.find((each) => !present.includes(each));
    const isUsual =
      usual && usual.share >= USUAL_SHARE * Math.max(translated, LEAST_TRANSLATED) && usual.count >= USUAL_COUNT;
    return swapped ?? (isUsual ? usual : undefined);
  }

  private lacksCommonest(source: Range): boolean {
    const [commonest] = this.usage.renderingsOf(
      [...this.source.subarray(source.start, source.end)],
      this.handwork.order,
    );
    return !!commonest && this.lacks(source, commonest);
  }

  /** Whether the target has a translation less often than the source has its words, or than the offer had it. */
  private lacks({ start, end }: Range, rendering: Rendering): boolean {
    const phrase = [...this.source.subarray(start, end)];
    const times = this.source.filter((_, at) => this.usage.standsAt('source', phrase, this.source, at)).length;
    const has = this.claims.timesIn(this.keys, rendering);
    return has < times || has < this.claims.timesIn(this.offer?.keys ?? [], rendering);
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
  private widened(at: number, free: number[], was: Rendering, isAllElseTranslated: boolean): Range {
    const { usage, target } = this;
    if (!isAllElseTranslated || !free.includes(at)) return this.wordAround(at, free);
    const all = { start: free[0], end: free[free.length - 1] + 1 };
    const [before, after] = [target.subarray(all.start, at), target.subarray(at + 1, all.end)];
    const isLink = (place: number): boolean =>
      this.claims.byPlace[place].length === 0 &&
      (usage.base.target.kinds[target[place]] === 'word' || this.keys[place] === JOINING_HYPHEN);
    const isOne =
      all.end - all.start <= LONGEST_REPLACEMENT &&
      positions(all.start, all.end).every((place) => free.includes(place) || isLink(place)) &&
      sum(this.fitsOf(was.forms[0], all)) > sum(this.fitsOf(was.forms[0], { start: at, end: at + 1 })) - 0.15 &&
      !was.forms.some((form) => usage.countOf([...before, ...form, ...after]) > 0);
    return isOne ? all : this.wordAround(at, free);
  }

  /** In a script without spaces, a word that no dictionary has falls apart into its letters. This joins them again. */
  private wordAround(at: number, free: number[]): Range {
    const isLetter = (place: number): boolean => free.includes(place) && UNSPACED_LETTER.test(this.keys[place]);
    const word = { start: at, end: at + 1 };
    if (!isLetter(at)) return word;
    while (isLetter(word.start - 1)) word.start--;
    while (isLetter(word.end)) word.end++;
    return word.end - word.start <= LONGEST_REPLACEMENT ? word : { start: at, end: at + 1 };
  }

  /** Whether words suit this place. The user's earlier examples count, since a memory may have no others. */
  private wouldStand(form: number[], place: Range): boolean {
    const fits = this.fitsOf(form, place, this.handwork.order);
    return Math.max(...fits) > 0.5 && Math.min(...fits) > 0;
  }

  /** How well words would stand in this place, up to 1 for either side: by imported examples, and those before `order`. */
  private fitsOf(form: number[], { start, end }: Range, order?: number): number[] {
    const { usage, target } = this;
    const fitBeside = (neighbour: number, words: number[]): number => {
      if (neighbour === END) return 0.5;
      const count = usage.countOf(words, order);
      return count > 0 ? 1 - 0.4 / count ** 0.3 : usage.isContent('target', neighbour) ? 0 : 0.4;
    };
    const [before, after] = [target[start - 1] ?? END, target[end] ?? END];
    return [fitBeside(before, [before, ...form]), fitBeside(after, [...form, after])];
  }
}
