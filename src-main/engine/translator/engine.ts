import type { CategoryRuling } from '../../../src-shared/categories.ts';
import type { DateOrder } from '../../../src-shared/import.ts';
import type { LanguagePair, Pair } from '../../../src-shared/memory.ts';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import {
  type EngineName,
  LONGEST_OFFER,
  type Match,
  type PieceAlternative,
  type RepairedMatch,
  type Span,
  type Suggestion,
  type Translation,
} from '../../../src-shared/suggestion.ts';
import { linksAt } from '../alignment/bitext.ts';
import { type CollectionSettings, ExampleBase, type ExampleText, type Handwork } from '../corpus/example-base.ts';
import { FuzzyIndex, type MatchLimits } from '../corpus/fuzzy/fuzzy-index.ts';
import type { IndexData } from '../corpus/indexing.ts';
import { negationsOf } from '../corpus/negations.ts';
import { type Candidate, candidatesFor, candidatesOf } from '../decoding/candidates.ts';
import type { OptionPool } from '../decoding/option-pool.ts';
import { withCarriedTags } from '../decoding/output/tags.ts';
import { partsOf, RecentParts } from '../decoding/parts.ts';
import { withScorer } from '../decoding/rescoring.ts';
import type { Weights } from '../decoding/scoring.ts';
import { faithfulness } from '../methods/phrase-based/features/faithfulness.ts';
import { particles } from '../methods/phrase-based/features/particles.ts';
import { Meaning } from '../models/meaning.ts';
import { type ModelData, Models } from '../models/models.ts';
import { NeuralScorer, type ScorerData, scorerWeights } from '../models/scorer.ts';
import { type Step, stepsOf } from '../text/messages/forms.ts';
import { hasChoice } from '../text/messages/icu.ts';
import { isBareQuantity, takesQuantities } from '../text/quantities/pairs.ts';
import { type Term, Termbase, type TermText } from '../text/terms.ts';
import { correctedDraft, missedCorrections } from './corrected-drafts.ts';
import { Forbidden } from './forbidden.ts';
import { Allowance, isLong, ROUGH_DECODER } from './long-segments.ts';
import { exactTranslations, lacksTerm, nearestTranslations, repairsOf, type StoredTranslation } from './matches.ts';
import { copied } from './messages/composing.ts';
import { hasSyntax, nearestFitting, translateMessage } from './messages/structure.ts';
import { JointMatcher } from './references.ts';
import { BINDING, DECODERS, type DecoderName, type TunedWeights } from './systems.ts';
import { continuationOf, optionsFor, storedContinuation } from './typing/continuation.ts';
import { alternativesFor } from './typing/piece-alternatives.ts';
import { changesOfMeaning, warningsFor } from './warnings.ts';

/** How many translations are tried when the best holds a forbidden term or a change of meaning that no single piece held. */
const TRIES_TO_AVOID_FAULTS = 50;

/** How many stored translations of one source are tried as continuations. */
const MOST_STORED = 10;

/** Sought on top of the alternatives that are asked for, since many derivations come to the same text. */
const EXTRA_DERIVATIONS = 100;
/** What each warning leaves of a stored translation's confidence. */
const WARNED = 0.4;

/** Wide enough to hold every exact match, whatever its collection's penalty. */
const EXACT: MatchLimits = { min: 50, top: 50 };
const REPAIRABLE: MatchLimits = { min: 50, top: 2 };

interface Wishes {
  alternatives?: number;
  /** As for `match`. */
  key?: string;
  /** What the dates of the segment's document show, for one such as 04/07/2022. */
  dateOrder?: DateOrder;
  /** Whether more will be asked about the segment, so that its options are worth keeping. */
  keeps?: boolean;
}

/** Matches and translates from the examples of a memory, and learns new ones. Without models it can only match. */
export class Engine {
  readonly base: ExampleBase;
  private readonly fuzzy: FuzzyIndex;
  readonly matcher: JointMatcher;
  readonly trained?: Models;
  terms = new Termbase();
  private tuned: TunedWeights = {};
  private weights = withDefaults({});
  private recent = new RecentParts();

  constructor(index: IndexData, models?: ModelData) {
    this.base = new ExampleBase(index.base);
    this.fuzzy = new FuzzyIndex(this.base, index.fuzzy);
    this.matcher = new JointMatcher(this.base, this.fuzzy, index.parts);
    this.trained = models && new Models(this.base, this.fuzzy, models);
    this.readMeaning();
  }

  get models(): Models {
    if (!this.trained) throw new Error('This engine was made without models.');
    return this.trained;
  }

  /** Learns an example at once, in place of any with the same id. */
  add(example: ExampleText): void {
    // As a new example it would count for more than it did, so that undoing a deletion would change suggestions.
    if (this.base.restore(example)) return;
    const index = this.base.add(example);
    this.trained?.learn(index);
  }

  remove(id: number): void {
    this.base.remove(id);
  }

  setCollections(collections: readonly CollectionSettings[]): void {
    this.base.setCollections(collections);
  }

  /** The languages tell how capitals are written, which words negate, and which are forms of a term's words. Set them first. */
  setLanguages({ source, target }: LanguagePair): void {
    // Every update names them, and all that has been read from the examples would be lost each time.
    if (this.matcher.languages?.source === source && this.matcher.languages.target === target) return;
    this.base.source.language = source;
    this.base.target.language = target;
    this.matcher.languages = { source, target };
    this.trained?.corrections.setLanguages({ source, target });
    this.readMeaning();
    this.recent = new RecentParts();
  }

  setTerms(terms: readonly TermText[]): void {
    const languages = { source: this.base.source.language, target: this.base.target.language };
    this.terms = new Termbase(terms, languages, this.terms);
    this.recent = new RecentParts();
  }

  /** Takes all the user's rulings on categories, oldest first. */
  setCategoryRulings(rulings: readonly CategoryRuling[]): void {
    this.trained?.categories.setRulings(rulings);
    this.recent = new RecentParts();
  }

  /** An engine or a feature that is not named has its default weights. */
  setWeights(weights: TunedWeights): void {
    const scorer = this.trained?.scorer?.data;
    const best = { ...weights.best, ...scorerWeights(scorer?.weights ?? []), ...scorer?.segments };
    this.tuned = weights;
    this.weights = withDefaults({ ...weights, best });
  }

  /** The neural scorer that `best` is to choose with, if any. */
  setScorer(data: ScorerData | undefined): void {
    if (this.trained) this.trained.scorer = data && new NeuralScorer(data, BINDING);
    this.setWeights(this.tuned);
  }

  /** `key` is the string id of a job's segment, which tells which form of a message it is. */
  match(source: Segment, limits: MatchLimits, key?: string): Match[] {
    const found = this.matcher.find(source, limits, stepsOf(key));
    // All numbers match each other, so "12." would match an example that turns "10." into "DATE".
    const { locales } = this.base;
    if (!isBareQuantity(source, locales.source)) return found;
    return found.filter((match) => match.source.text === source.text || takesQuantities(source, match, locales));
  }

  /** The target of this example with the tags of `source`. Undefined while there are no links to place them by. */
  carryTags(source: Segment, id: number): Segment | undefined {
    const index = this.base.indexOf(id);
    if (index === undefined || !this.trained) return undefined;
    return withCarriedTags(source, this.base.example(index), linksAt(this.trained.links, index));
  }

  translate(source: Segment, engine: EngineName, wishes: Wishes = {}): Suggestion {
    const { alternatives = 0, key } = wishes;
    const count = alternatives + 1;
    const nearest = (part: Segment, steps: readonly Step[]): Match[] =>
      this.matcher.find(part, { min: 1, top: count }, steps);
    if (engine === 'tm' && !hasSyntax(source))
      return this.suggesting(source, engine, nearestTranslations(nearest(source, stepsOf(key)), source));
    const allowance = engine !== 'tm' && isLong(source, engine) ? new Allowance() : undefined;
    const suggestion = translateMessage(source, stepsOf(key), {
      engine,
      languages: this.matcher.languages,
      stored: (part, steps) => {
        const exact = engine === 'tm' || DECODERS[engine].usesExamples ? this.exact(part, steps) : [];
        const stored = engine === 'tm' ? exact : this.permitted(part, exact);
        return stored.length > 0 ? this.suggesting(part, engine, stored.slice(0, count)) : undefined;
      },
      compose: (part, steps) => {
        if (engine !== 'tm')
          return allowance
            ? this.decodeRoughly(part, engine, allowance, wishes)
            : this.decode(part, engine, count, wishes);
        const fitting = nearestFitting(part, nearest(part, steps), (id) => this.carryTags(part, id));
        return fitting.length > 0 ? this.suggesting(part, engine, nearestTranslations(fitting, part)) : undefined;
      },
      countFor: (part, steps) => this.matcher.countFor(part, steps),
    });
    return allowance ? { ...suggestion, warnings: [...allowance.warnings, ...suggestion.warnings] } : suggestion;
  }

  /** Suggests a translation of a confirmed example's source, and then learns the example beside what was suggested. */
  translateAndLearn(example: ExampleText & { handwork: Handwork }, engine: EngineName, wishes?: Wishes): Suggestion {
    const suggestion = this.translate(example.source, engine, wishes);
    const { text } = suggestion.target;
    this.add({
      ...example,
      handwork: { ...example.handwork, offered: text.length > LONGEST_OFFER ? undefined : text },
    });
    return suggestion;
  }

  private suggesting(source: Segment, engine: EngineName, stored: StoredTranslation[]): Suggestion {
    const [{ match, ...best }, ...others] = stored;
    const warnings = new Forbidden(source, this.terms).warningsFor(best.target.text);
    if (engine !== 'tm' && this.trained)
      warnings.push(...missedCorrections(this.trained, this.terms, { source, target: best.target }));
    return {
      ...best,
      engine,
      match,
      confidence: (best.spans[0]?.confidence ?? 0) * WARNED ** warnings.length,
      alternatives: others.map(({ match: _, ...other }) => other),
      warnings,
    };
  }

  /** Makes the options of a segment that is about to be asked for. */
  prepare(source: Segment, dateOrder?: DateOrder): void {
    if (hasSyntax(source) || isLong(source, 'best')) return;
    optionsFor(this.models, source, this.weights.best, { terms: this.terms, recent: this.recent, dateOrder });
  }

  /** What `best` would add to the start of a translation that the user has typed. Empty if it has nothing to add. */
  continueTyping(source: Segment, typed: string): Segment {
    const forbidden = new Forbidden(source, this.terms);
    const stored = this.exact(source)
      .slice(0, MOST_STORED)
      .map(({ target }) => target)
      .filter(({ text }) => forbidden.usedIn(text, typed.length).length === 0);
    const search = (avoided?: Term[]): { text: string; rest: Segment }[] => {
      const rest = continuationOf(this.optionsFor(source, avoided), typed);
      return [{ text: typed + rest.text, rest }];
    };
    return (
      storedContinuation(stored, typed) ??
      forbidden.avoidedBy(search(), search, typed.length)[0]?.rest ??
      plainSegment('')
    );
  }

  /** Other translations of the source words behind a piece of `target`, the fittest first. */
  pieceAlternatives(source: Segment, target: string, piece: Pick<Span, 'source' | 'target'>): PieceAlternative[] {
    const forbidden = new Forbidden(source, this.terms);
    return alternativesFor(this.optionsFor(source), target, piece).filter(
      ({ text }) => forbidden.usedIn(text).length === 0,
    );
  }

  /** The drafts' targets, with the corrections that the example with this id made. */
  correctDrafts(id: number, drafts: readonly Pair[]): Segment[] {
    return drafts.map((draft) => correctedDraft(this.models, this.terms, id, draft));
  }

  /** The best fuzzy match that can be repaired, repaired. Null if there is none, or an exact match makes it needless. */
  repairMatch(source: Segment, dateOrder?: DateOrder): RepairedMatch | null {
    if (hasChoice(source.text) || isLong(source, 'best')) return null;
    const settings = { weights: this.weights.best, terms: this.terms, dateOrder, recent: this.recent };
    const forbidden = new Forbidden(source, this.terms);
    for (const { index } of this.fuzzy.find(source, REPAIRABLE)) {
      const { id, source: stored } = this.base.example(index);
      if (stored.text === source.text) return null;
      if (!this.models.soundness.teaches(index)) continue;
      const search = (count: number, avoided?: Term[]): Candidate[] =>
        repairsOf(this.models, source, index, { ...settings, count, avoided });
      const [best] = this.soundest(search(1), search, forbidden);
      if (!best) continue;
      const repaired = best.translation();
      const warnings = warningsFor(best, this.terms, forbidden);
      return { ...repaired, example: id, confidence: best.confidence(warnings.length), warnings };
    }
    return null;
  }

  private readMeaning(): void {
    if (this.trained)
      this.trained.meaning = new Meaning(
        this.base,
        this.trained.dictionary,
        this.trained.classes,
        negationsOf(this.base, this.trained.data.negations),
      );
  }

  private exact(source: Segment, steps: readonly Step[] = []): StoredTranslation[] {
    return exactTranslations(this.matcher.find(source, EXACT, steps), source);
  }

  /**
   * Stored translations that use a forbidden term come last, and one that is forbidden as a whole is left out. So is a
   * reference's that goes against any term.
   */
  private permitted(source: Segment, stored: StoredTranslation[]): StoredTranslation[] {
    if (stored.length === 0) return stored;
    const forbidden = new Forbidden(source, this.terms);
    const faults = ({ target }: Translation): number => forbidden.usedIn(target.text).length;
    const isOverruled = (each: Translation): boolean =>
      each.spans[0].examples.every((id) => id < 0) && (faults(each) > 0 || lacksTerm(source, each.target, this.terms));
    return stored
      .filter((each) => !forbidden.rulesOut(each.target.text) && !isOverruled(each))
      .sort((a, b) => faults(a) - faults(b));
  }

  private optionsFor(source: Segment, avoided?: Term[]): OptionPool | undefined {
    return optionsFor(this.models, source, this.weights.best, { terms: this.terms, recent: this.recent, avoided });
  }

  /** Those translations that use no forbidden term and change the meaning least. It searches again if the best is not one. */
  private soundest(
    found: Candidate[],
    search: (count: number, avoided?: Term[]) => Candidate[],
    forbidden: Forbidden,
  ): Candidate[] {
    const changesIn = (candidate: Candidate): number => changesOfMeaning(candidate, this.terms).length;
    const allowed = forbidden.avoidedBy(found, (avoided) => search(TRIES_TO_AVOID_FAULTS, avoided));
    if (allowed.length === 0 || changesIn(allowed[0]) === 0) return allowed;
    const tried = allowed[0] === found[0] ? forbidden.avoidedBy(search(TRIES_TO_AVOID_FAULTS), () => allowed) : allowed;
    const changes = tried.map(changesIn);
    return tried.filter((_, at) => changes[at] === Math.min(...changes));
  }

  private decode(source: Segment, engine: DecoderName, count: number, { dateOrder, keeps }: Wishes): Suggestion {
    const settings = {
      decoder: engine === 'best' && this.models.scorer ? withScorer(DECODERS.best) : DECODERS[engine],
      weights: this.weights[engine],
      terms: this.terms,
      dateOrder,
      recent: keeps ? this.recent : new RecentParts(),
    };
    const forbidden = new Forbidden(source, this.terms);
    const search = (count: number, avoided?: Term[]): Candidate[] =>
      candidatesFor(this.models, source, { ...settings, count, avoided });
    const found = search(count > 1 ? count + EXTRA_DERIVATIONS : 1);
    const sound = this.soundest(found, search, forbidden);
    const candidates = sound.length > 0 ? sound : found;
    const distinct = candidates.filter(
      ({ text }, at) => at === 0 || candidates.findIndex((other) => other.text === text) === at,
    );
    const [best, ...alternatives] = distinct.slice(0, count).map((candidate) => candidate.translation());
    const warnings = warningsFor(candidates[0], this.terms, forbidden);
    if (!DECODERS[engine].usesExamples)
      warnings.push(...missedCorrections(this.models, this.terms, { source, target: best.target }));
    return { ...best, engine, confidence: candidates[0].confidence(warnings.length), alternatives, warnings };
  }

  /** One search and no second try, so what is wrong with the translation is only warned of. */
  private decodeRoughly(source: Segment, engine: DecoderName, allowance: Allowance, { dateOrder }: Wishes): Suggestion {
    const mostTokens = allowance.take(source);
    if (mostTokens === 0) return { ...copied(source, 0), engine, confidence: 0, alternatives: [], warnings: [] };
    const { terms } = this;
    const settings = { decoder: ROUGH_DECODER, weights: this.weights.smt, terms, dateOrder, count: 1, mostTokens };
    const parts = partsOf(this.models, source, DECODERS[engine].usesExamples, settings);
    const [candidate] = candidatesOf(parts, source, settings);
    const best = candidate.translation();
    const warnings = warningsFor(candidate, terms, new Forbidden(source, terms));
    return {
      ...best,
      engine,
      confidence: candidate.confidence(warnings.length + 1),
      alternatives: [],
      warnings,
    };
  }
}

/** Whatever a memory has stored, the checks of meaning keep their own weights. */
function withDefaults(tuned: TunedWeights): Record<DecoderName, Weights> {
  const names = Object.keys(DECODERS) as DecoderName[];
  const fixed = [...faithfulness.names, ...particles.names];
  const tunable = (weights: Weights = {}): Weights =>
    Object.fromEntries(Object.entries(weights).filter(([name]) => !fixed.includes(name)));
  const weights = names.map((name) => [name, { ...DECODERS[name].defaultWeights, ...tunable(tuned[name]) }]);
  return Object.fromEntries(weights);
}
