import type { Failure } from './errors.ts';
import { languageFit } from './language.ts';
import type { LanguagePair } from './memory.ts';
import type { Direction } from './translation-job.ts';
import { facing } from './view.ts';

export const MAX_REFERENCES = 31;

/** The penalty of a reference that is given none. It keeps its exact matches from being taken for the memory's own. */
export const USUAL_PENALTY = 1;

/** Another memory, which this one reads matches, examples and terms from. */
export interface Reference {
  /** From 1 to `MAX_REFERENCES`. It stays the same for as long as the reference is attached. */
  id: number;
  /** The file's name without its extension. */
  name: string;
  /** Where it is, or where it was last if it is missing. */
  path: string;
  /** From 1. Of two references that tie or disagree, the lower rank wins. */
  rank: number;
  /** Points taken off the rates of its matches. */
  penalty: number;
  /** Absent while it cannot be read. */
  content?: { languages: LanguagePair; examples: number; terms: number };
  /** Why it cannot be read. */
  fault?: Failure;
}

export interface ReferenceChange {
  rank?: number;
  penalty?: number;
}

/** The ids of one reference's examples, collections and terms must be under this. */
export const LENT_IDS = 2 ** 26;

/** What a reference lends goes by a negative id, which no id of the memory's own can be mistaken for. It keeps their order. */
export function lentId(reference: number, id: number): number {
  return id - reference * LENT_IDS;
}

/** The reference that lent a thing, and the thing's id there. The reference is 0 for the memory's own. */
export function lenderOf(id: number): { reference: number; id: number } {
  const reference = id < 0 ? Math.ceil(-id / LENT_IDS) : 0;
  return { reference, id: id + reference * LENT_IDS };
}

/** The direction in which a memory of the languages `found` fits those that are `wanted` best, if either does. */
export function directionOfReference(wanted: LanguagePair, found: LanguagePair): Direction | undefined {
  const [forward, reverse] = (['forward', 'reverse'] as const).map((direction) => {
    const { source, target } = facing(direction, found);
    return languageFit(wanted.source, source) * languageFit(wanted.target, target);
  });
  if (forward + reverse === 0) return undefined;
  return forward >= reverse ? 'forward' : 'reverse';
}
