import type { EngineName } from '../../../src-shared/suggestion.ts';
import type { Engine } from '../../engine/translator/engine.ts';
import type { Readiness } from '../models/snapshot.ts';

/**
 * The methods of `Engine` that can be called across threads, each with what must be ready first. Their arguments and
 * results are plain data.
 */
const ENGINE_CALLS = {
  match: () => 'index',
  carryTags: () => 'index',
  translate: (_: unknown, engine: EngineName) => readinessForEngine(engine),
  continueTyping: () => 'models',
  pieceAlternatives: () => 'models',
  repairMatch: () => 'models',
  example: () => 'models',
  findExamples: () => 'index',
  concordance: () => 'index',
  attested: () => 'index',
  nearWords: () => 'index',
  termCandidates: () => 'models',
  completeWord: () => 'index',
  lookUpWord: () => 'models',
  compareAlignments: () => 'models',
  trainingRecord: () => 'models',
  findCategories: () => 'models',
  category: () => 'models',
  categoryDetails: () => 'models',
  draftRuling: () => 'models',
  evidence: () => 'models',
} satisfies Partial<Record<keyof Engine, (...args: never[]) => Readiness>>;

export type EngineCall = keyof typeof ENGINE_CALLS;

/** Calls an engine wherever it runs: `await ask('match', segment, { min: 50, top: 5 })`. */
export type Ask = <Call extends EngineCall>(
  call: Call,
  ...args: Parameters<Engine[Call]>
) => Promise<ReturnType<Engine[Call]>>;

export function askDirectly(engine: Engine): Ask {
  return async (call, ...args) => Reflect.apply(engine[call], engine, args);
}

export function readinessForCall(call: EngineCall, args: unknown[]): Readiness {
  return Reflect.apply(ENGINE_CALLS[call], undefined, args);
}

export function readinessForEngine(engine: EngineName): Readiness {
  if (engine === 'channel') return 'channel';
  return engine === 'tm' ? 'index' : 'models';
}
