import type { LanguageSide } from '../../../src-shared/models.ts';
import { NULL_WORD } from '../alignment/dictionary.ts';
import { positions } from '../base/arrays.ts';
import type { Meaning } from '../models/meaning.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { type Cue, isPole, withSense } from '../text/meaning/cues.ts';
import { type Shift, shiftsBetween } from '../text/meaning/shifts.ts';
import { isStopWord } from '../text/stemmers.ts';
import { CloseExample } from './close-example.ts';
import type { Input } from './input.ts';
import { LEAST_CONTENT, type Licence, Licences, OWN_TRANSLATION } from './licences.ts';
import { NounPlaces } from './noun-places.ts';

/** A word is one of content if the examples leave it untranslated less often than this, and it is not very common. */
const CONTENT_UNLINKED = 0.15;
const NEAR = 2;

/** Holds target words against one input, both ways. */
export class SourceCheck {
  readonly cues: readonly Cue[];
  readonly nouns: NounPlaces;
  private readonly keys: string[];
  private readonly carriesMeaning: boolean[];
  private readonly isNegative: boolean;
  private readonly licences: Licences;
  private readonly close: CloseExample;

  constructor(
    private readonly input: Input,
    readonly meaning: Meaning,
  ) {
    this.keys = input.tokens.map(({ key }) => key);
    this.cues = meaning.negations.cuesIn('source', this.keys);
    this.carriesMeaning = this.keys.map((_, position) => this.isContent(position));
    this.isNegative = withSense(this.cues, 'negation', 'particle', 'negative').length > 0;
    this.nouns = new NounPlaces(input);
    this.close = new CloseExample(input, meaning, this.cues);
    this.licences = new Licences(input, meaning, this.isNegative, this.close.leftovers);
  }

  cuesOf(words: readonly TargetWord[]): Cue[] {
    const { negations } = this.meaning;
    const mayHaveCue = words.some(({ word }) => negations.mayBeInCue('target', word));
    return mayHaveCue ? negations.cuesIn('target', this.input.keysOf(words)) : [];
  }

  licenceOf({ word, text }: TargetWord): Licence {
    return text !== undefined || word < 0 ? 'licensed' : this.licences.of(word);
  }

  /** How a whole translation shifts the meaning of those input words that count. */
  shiftsIn(words: readonly TargetWord[], counts: (position: number) => boolean): Shift[] {
    // A negative word that is carried over as it is, such as "NULL", stands for itself and for no negation.
    const keys = this.input.keysOf(words);
    const isKept = ({ sense, start }: Cue, own: string[], other: string[]): boolean =>
      sense === 'negative' && other.includes(own[start]);
    const source = this.cues.filter((cue) => counts(cue.start) && !isKept(cue, this.keys, keys));
    const target = this.cuesOf(words).filter(
      (cue) => words[cue.start].sources.every(counts) && !isKept(cue, keys, this.keys),
    );
    if (this.meaning.negations.areListed) {
      // A translator may write the "ne" of a negation for style, but here it can only be left over from an example.
      const particles = withSense(target, 'particle');
      // An "only" that has nothing but the "ne" of "ne … que" reads as a negation too.
      const isTranslated = ({ start }: Cue): boolean =>
        words.some(({ sources }, at) => sources.includes(start) && !particles.some((cue) => cue.start === at));
      // A word that has a translation of its own kind, as "empty" has in "vide", does not call for a "ne" as well.
      const isAnswered = ({ start }: Cue): boolean =>
        withSense(target, 'negative', 'restriction').some((cue) => words[cue.start].sources.includes(start)) &&
        !particles.some((cue) => words[cue.start].sources.includes(start));
      const excuses = (cue: Cue): boolean =>
        cue.sense === 'restriction'
          ? isTranslated(cue) && !isAnswered(cue)
          : cue.sense !== 'negative' || !isAnswered(cue);
      const isStray =
        particles.length > 0 && !withSense(this.cues, 'negation', 'particle', 'negative', 'restriction').some(excuses);
      const shifts = shiftsBetween(source, target);
      return isStray && shifts.length === 0 ? [{ kind: 'added negation', source: [], target: particles }] : shifts;
    }
    const linked = new Set(words.flatMap(({ sources }) => sources));
    const lost = withSense(source, 'negation').filter(
      ({ start, end }) => !positions(start, end).some((at) => linked.has(at)),
    );
    return lost.length > 0 && target.length === 0 ? [{ kind: 'lost negation', source: lost, target: [] }] : [];
  }

  /**
   * Those of the input positions `among` whose words carry meaning, and are lost from their translation `words`. A word
   * without a link is not lost if a target word beside its place is left over, since the two may be a free translation.
   */
  droppedFrom(words: readonly TargetWord[], among: readonly number[]): number[] {
    return among.filter((at) => this.carriesMeaning[at] && !isLinked(words, at) && this.isLost(words, at));
  }

  /** The input positions where a translation departs from a close example on little evidence. */
  doubtedIn(words: readonly TargetWord[]): number[] {
    return this.close.doubtedIn(words, this.cuesOf(words), (at) => this.carriesMeaning[at]);
  }

  /**
   * The words of a translation that nothing in the input calls for, and that are no mere addition: they are left over
   * from a close example, or stand in the place of a word of content.
   */
  intrudersIn(words: readonly TargetWord[]): TargetWord[] {
    const isUntranslated = (at: number): boolean =>
      this.carriesMeaning[at] &&
      !words.some((other) => this.licenceOf(other) === 'licensed' && this.translates(at, other));
    return words.filter((word) => {
      const licence = this.licenceOf(word);
      return licence === 'leftover word' || (licence === 'unlicensed word' && word.sources.some(isUntranslated));
    });
  }

  /** Whether the examples know this word as a translation of the one at an input position. */
  private translates(position: number, { word }: TargetWord): boolean {
    return this.licences.translates(this.input.words[position], word);
  }

  private isLost(words: readonly TargetWord[], at: number): boolean {
    if (words.some((word) => this.translates(at, word))) return false;
    return this.isName(at) || !words.some((_, place) => this.isLeftOver(words, place, at));
  }

  isName(position: number): boolean {
    const twin = this.input.models.base.target.vocabulary.find(this.keys[position]);
    return twin > 0 && this.meaning.isName(twin);
  }

  private isContent(position: number): boolean {
    const { tokens, words, models } = this.input;
    const { kind, key } = tokens[position];
    if (kind !== 'word' || models.dictionary.forward(words[position], NULL_WORD) >= CONTENT_UNLINKED) return false;
    if (this.cues.some(({ start, sense }) => start === position && isPole(sense))) return true;
    return models.sourceWords.contentOf(words[position]) > LEAST_CONTENT && !this.isFunctionWord('source', key);
  }

  private isFunctionWord(side: LanguageSide, key: string): boolean {
    return isStopWord(key, this.input.models.base[side].language);
  }

  /** Whether a content word of the target stands near the words of an input position, and translates none of its own. */
  private isLeftOver(words: readonly TargetWord[], place: number, position: number): boolean {
    const { word, sources, text } = words[place];
    const { kinds, vocabulary } = this.input.models.base.target;
    if (text !== undefined || kinds[word] !== 'word' || this.isFunctionWord('target', vocabulary.words[word]))
      return false;
    const isNear = words
      .slice(Math.max(0, place - NEAR), place + NEAR + 1)
      .some((other) => other.sources.some((at) => Math.abs(at - position) <= NEAR));
    const { dictionary } = this.input.models;
    return isNear && sources.every((at) => dictionary.forward(this.input.words[at], word) < OWN_TRANSLATION);
  }
}

function isLinked(words: readonly TargetWord[], position: number): boolean {
  for (const { sources } of words) for (const source of sources) if (source === position) return true;
  return false;
}

const checks = new WeakMap<Input, SourceCheck>();

/** Undefined while weights are tuned. */
export function checkOf(input: Input): SourceCheck | undefined {
  const { meaning } = input.models;
  if (meaning && !checks.has(input)) checks.set(input, new SourceCheck(input, meaning));
  return checks.get(input);
}
