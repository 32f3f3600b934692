import { UserError } from '../../../src-shared/errors.ts';
import type { Many } from '../../../src-shared/library.ts';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { EngineName, Suggestion } from '../../../src-shared/suggestion.ts';
import { type BatchOptions, mapWithEngines } from './batch.ts';
import type { Ask } from './calls.ts';
import type { EngineSeed } from './update.ts';

/** No stored collection has this id, so what is learned is neither switched off nor penalised. */
const LEARNED_COLLECTION = 0;

/**
 * Plays a translator who is given a suggestion for each line, and then confirms its reference. Only this engine learns,
 * under ids that go on from the memory's highest.
 */
export async function* translateAndLearn(
  seed: EngineSeed,
  sources: Many<Segment>,
  references: { name: string; lines: string[] },
  { engine, alternatives }: { engine: EngineName; alternatives?: number },
  options: BatchOptions,
): AsyncGenerator<Suggestion> {
  let id = Math.max(0, seed.index.base.ids.at(-1) ?? 0, seed.update.added.at(-1)?.id ?? 0);
  let count = 0;
  const mismatch = (input: string): UserError =>
    new UserError(
      'line-counts',
      `${references.name} has ${references.lines.length} lines, but the input has ${input}. Give one reference for each line.`,
      { file: references.name, lines: references.lines.length },
    );

  // The one engine takes calls in the order in which they are made, so nothing may be awaited before the call.
  async function play(source: Segment, ask: Ask): Promise<Suggestion> {
    const reference = references.lines.at(count++);
    if (reference === undefined && source.text.trim()) throw mismatch('more');
    if (!source.text.trim() || !reference?.trim()) return ask('translate', source, engine, { alternatives });
    const handwork = { order: seed.update.revision + count, confirmed: true };
    const example = { id: ++id, collection: LEARNED_COLLECTION, source, target: plainSegment(reference), handwork };
    return ask('translateAndLearn', example, engine, { alternatives });
  }

  yield* mapWithEngines(seed, 1, sources, play, options);
  if (references.lines.slice(count).some((line) => line.trim())) throw mismatch(String(count));
}
