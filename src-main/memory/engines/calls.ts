import type { RulingRequest } from '../../../src-shared/categories.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { LanguageSide } from '../../../src-shared/models.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { EngineName, Span } from '../../../src-shared/suggestion.ts';
import { alignedExample, compareAlignments, trainingRecord } from '../../engine/lookup/alignments.ts';
import { detailsOf } from '../../engine/lookup/category-details.ts';
import { completeWord, lookUpWord } from '../../engine/lookup/dictionary.ts';
import { evidenceFor } from '../../engine/lookup/evidence.ts';
import { jointConcordance, unlinkedEvidence } from '../../engine/lookup/references.ts';
import type { Rivals } from '../../engine/models/rivals.ts';
import { faultsOf } from '../../engine/proofing/faults.ts';
import { attested, type Excuse } from '../../engine/proofing/qa/excuses.ts';
import { nearWords } from '../../engine/proofing/spelling/near-words.ts';
import { findCandidates } from '../../engine/proofing/terms/candidates.ts';
import { rewordings } from '../../engine/proofing/terms/rewording.ts';
import { rivalWordings, wordingsWithExamples } from '../../engine/proofing/terms/wordings.ts';
import { tokenise } from '../../engine/text/tokens.ts';
import type { Engine } from '../../engine/translator/engine.ts';
import type { Readiness } from '../models/snapshot.ts';

/** Makes a function of an engine into a call that says what must be ready before it runs. */
function call<Args extends unknown[], Result>(
  needs: Readiness | ((...args: never[]) => Readiness),
  run: (engine: Engine, ...args: Args) => Result,
) {
  return { needs, run };
}

/** All that can be asked on an engine's thread, which holds the examples and the models. It takes and gives plain data. */
const ENGINE_CALLS = {
  match: call('index', (engine, ...args: Parameters<Engine['match']>) => engine.match(...args)),
  carryTags: call('index', (engine, source: Segment, id: number) => engine.carryTags(source, id)),
  translate: call(
    (_: Segment, name: EngineName) => readinessForEngine(name),
    (engine, ...args: Parameters<Engine['translate']>) => engine.translate(...args),
  ),
  prepare: call('models', (engine, ...args: Parameters<Engine['prepare']>) => engine.prepare(...args)),
  continueTyping: call('models', (engine, source: Segment, typed: string) => engine.continueTyping(source, typed)),
  pieceAlternatives: call('models', (engine, ...args: Parameters<Engine['pieceAlternatives']>) =>
    engine.pieceAlternatives(...args),
  ),
  /** Only this engine learns it. What a memory stores reaches engines as an `Update`. */
  translateAndLearn: call(
    (_: unknown, name: EngineName) => readinessForEngine(name),
    (engine, ...args: Parameters<Engine['translateAndLearn']>) => engine.translateAndLearn(...args),
  ),
  repairMatch: call('models', (engine, ...args: Parameters<Engine['repairMatch']>) => engine.repairMatch(...args)),
  correctionsMadeBy: call('models', ({ models: { corrections } }, id: number) =>
    corrections.madeBy(id).map((correction) => corrections.textOf(correction)),
  ),
  correctDrafts: call('models', (engine, ...args: Parameters<Engine['correctDrafts']>) =>
    engine.correctDrafts(...args),
  ),

  example: call('models', ({ models }, id: number) => alignedExample(models, id)),
  evidence: call('models', (engine, source: Segment, span: Span) => [
    ...evidenceFor(engine.models, source, span),
    ...unlinkedEvidence(engine, span),
  ]),
  concordance: call('index', jointConcordance),
  completeWord: call('index', ({ base }, side: LanguageSide, prefix: string) => completeWord(base, side, prefix)),
  lookUpWord: call('models', ({ models }, side: LanguageSide, word: string) => lookUpWord(models, side, word)),
  compareAlignments: call('models', ({ models }, id: number, rivals: Rivals) => compareAlignments(models, id, rivals)),
  trainingRecord: call('models', ({ models }) => trainingRecord(models)),

  findCategories: call('models', ({ models }, query: string) => models.categories.catalogue.find(query)),
  category: call('models', ({ models }, id: number) => models.categories.catalogue.summaryOf(id)),
  categoryDetails: call('models', ({ models }, id: number) => detailsOf(models.categories, id)),
  draftRuling: call('models', ({ models }, id: number, request: RulingRequest) =>
    models.categories.catalogue.draft(id, request),
  ),

  attested: call('index', ({ base }, excuses: Excuse[]) => attested(base, excuses)),
  faults: call('index', ({ base, terms }, source: Segment, targets: Segment[], references?: string[]) =>
    targets.map((target) => faultsOf(base, terms, source, target, references)),
  ),
  termsIn: call('index', ({ terms }, segment: Segment) => {
    const found = new Set(terms.find(tokenise(segment)).map(({ term }) => term));
    return Array.from(found, ({ source, target, status }) => ({ source, target, status }));
  }),
  nearWords: call('index', ({ base }, word: string) => nearWords(base, word)),
  rivalWordings: call('models', ({ models }, languages: LanguagePair) => rivalWordings(models, languages)),
  wordings: call('models', ({ models }, languages: LanguagePair, phrase: string) =>
    wordingsWithExamples(models, languages, phrase),
  ),
  rewordings: call('models', ({ models }, languages: LanguagePair, phrase: string, chosen: string, rivals: string[]) =>
    rewordings(models, languages, phrase, chosen, rivals),
  ),
  termCandidates: call('models', ({ models }, languages: LanguagePair) => findCandidates(models, languages)),
};

export type EngineCall = keyof typeof ENGINE_CALLS;
type Run<Call extends EngineCall> = (typeof ENGINE_CALLS)[Call]['run'];

/** Calls an engine wherever it runs: `await ask('match', segment, { min: 50, top: 5 })`. */
export type Ask = <Call extends EngineCall>(
  call: Call,
  ...args: Parameters<Run<Call>> extends [Engine, ...infer Args] ? Args : never
) => Promise<ReturnType<Run<Call>>>;

export function answer(engine: Engine, name: EngineCall, args: unknown[]): unknown {
  return Reflect.apply(ENGINE_CALLS[name].run, undefined, [engine, ...args]);
}

export function askDirectly(engine: Engine): Ask {
  return async (name, ...args) => answer(engine, name, args) as never;
}

export function readinessForCall(name: EngineCall, args: unknown[]): Readiness {
  const { needs } = ENGINE_CALLS[name];
  return typeof needs === 'string' ? needs : Reflect.apply(needs, undefined, args);
}

export function readinessForEngine(engine: EngineName): Readiness {
  if (engine === 'channel') return 'channel';
  return engine === 'tm' ? 'index' : 'models';
}
