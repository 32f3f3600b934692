import type { LanguageSide } from '../../../src-shared/models.ts';
import { NULL_WORD } from '../alignment/dictionary.ts';
import { positions } from '../base/arrays.ts';
import { LEAST_LINKS, type Meaning } from '../models/meaning.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { type Cue, isPole, withSense } from '../text/meaning/cues.ts';
import { type Shift, shiftsBetween } from '../text/meaning/shifts.ts';
import { isStopWord } from '../text/stemmers.ts';
import { sharedStem } from '../text/word-forms.ts';
import type { Input } from './input.ts';

/** Whether some word of the input answers for a target word, and if none does, what kind of word it is. */
export type Licence = 'licensed' | 'negation' | 'foreign name' | 'unlicensed word';

/** Two words translate each other if this share of the links of either joins them. */
const TRANSLATES = 0.05;
/** A word is one of content if the examples leave it untranslated less often than this, and it is not very common. */
const CONTENT_UNLINKED = 0.15;
const LEAST_CONTENT = 0.9;
/** A target word that has less of its source word's links may stand for a neighbour of that word as well. */
const OWN_TRANSLATION = 0.2;
const NEAR = 2;

/** Holds target words against one input, both ways. */
export class SourceCheck {
  readonly cues: readonly Cue[];
  private readonly keys: string[];
  private readonly carriesMeaning: boolean[];
  private readonly isNegative: boolean;
  private readonly licences = new Map<number, Licence>();

  constructor(
    private readonly input: Input,
    readonly meaning: Meaning,
  ) {
    this.keys = input.tokens.map(({ key }) => key);
    this.cues = meaning.negations.cuesIn('source', this.keys);
    this.carriesMeaning = this.keys.map((_, position) => this.isContent(position));
    this.isNegative = withSense(this.cues, 'negation', 'particle', 'negative').length > 0;
  }

  cuesOf(words: readonly TargetWord[]): Cue[] {
    const { negations } = this.meaning;
    const mayHaveCue = words.some(({ word }) => negations.mayBeInCue('target', word));
    return mayHaveCue ? negations.cuesIn('target', this.input.keysOf(words)) : [];
  }

  licenceOf({ word, text }: TargetWord): Licence {
    if (text !== undefined || word < 0) return 'licensed';
    let licence = this.licences.get(word);
    if (!licence) {
      licence = this.judge(word);
      this.licences.set(word, licence);
    }
    return licence;
  }

  /** How a whole translation shifts the meaning of those input words that count. */
  shiftsIn(words: readonly TargetWord[], counts: (position: number) => boolean): Shift[] {
    const source = this.cues.filter(({ start }) => counts(start));
    const target = this.cuesOf(words).filter(({ start }) => words[start].sources.every(counts));
    if (this.meaning.negations.areListed) {
      // A translator may write the "ne" of a negation for style, but here it can only be left over from an example.
      const particles = withSense(target, 'particle');
      const isStray = particles.length > 0 && !this.isNegative && withSense(source, 'restriction').length === 0;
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

  private isLost(words: readonly TargetWord[], at: number): boolean {
    if (words.some(({ word }) => this.translates(at, word))) return false;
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

  private judge(word: number): Licence {
    const { meaning, keys } = this;
    const { base, sourceWords } = this.input.models;
    if (base.target.kinds[word] !== 'word') return 'licensed';
    const key = base.target.vocabulary.words[word];
    if (keys.includes(key)) return 'licensed';
    if (!this.isNegative && meaning.negations.isBound('target', key)) {
      if (withSense(meaning.negations.cuesIn('target', [key]), 'negative').length > 0) return 'negation';
    }
    if (meaning.isName(word) && !this.isUsualFor(word) && !keys.some((other) => sharedStem(other, key) > 0))
      return 'foreign name';
    const owner = meaning.ownerOf(word);
    if (owner === NULL_WORD || sourceWords.contentOf(owner) < LEAST_CONTENT) return 'licensed';
    if (keys.some((other) => sharedStem(other, base.source.vocabulary.words[owner]) > 0)) return 'licensed';
    return keys.some((_, at) => this.translates(at, word)) ? 'licensed' : 'unlicensed word';
  }

  /** Whether the word is the usual translation of an input word, as "Internet" may be of "web". */
  private isUsualFor(word: number): boolean {
    const { dictionary } = this.input.models;
    return this.input.words.some((source) => {
      const share = dictionary.forward(source, word);
      return share >= OWN_TRANSLATION && share * dictionary.countOf('source', source) >= LEAST_LINKS;
    });
  }

  private translates(position: number, word: number): boolean {
    const { dictionary } = this.input.models;
    const source = this.input.words[position];
    return word >= 0 && Math.max(dictionary.forward(source, word), dictionary.reverse(source, word)) >= TRANSLATES;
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
