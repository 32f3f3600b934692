import { UserError } from '../../../src-shared/errors.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { EngineName, Suggestion } from '../../../src-shared/suggestion.ts';
import { createEngine, type EngineSeed } from './update.ts';

/** No stored collection has this id, so what is learned is neither switched off nor penalised. */
const LEARNED_COLLECTION = 0;

export interface TranslatedLine {
  source: string;
  suggestion: Suggestion;
}

/**
 * Plays a translator who is given a suggestion for each line, and then confirms its reference. Only this engine learns,
 * under ids that go on from the memory's highest.
 */
export async function* translateAndLearn(
  seed: EngineSeed,
  name: EngineName,
  sources: Iterable<string> | AsyncIterable<string>,
  references: { name: string; lines: string[] },
): AsyncGenerator<TranslatedLine> {
  const engine = createEngine(seed);
  let id = Math.max(seed.index.base.ids.at(-1) ?? 0, seed.update.added.at(-1)?.id ?? 0);
  let count = 0;
  const mismatch = (input: string): UserError =>
    new UserError(
      `${references.name} has ${references.lines.length} lines, but the input has ${input}. Give one reference for each line.`,
    );

  for await (const text of sources) {
    const reference = references.lines.at(count++);
    if (reference === undefined && text.trim()) throw mismatch('more');
    const source = plainSegment(text);
    yield { source: text, suggestion: engine.translate(source, name) };
    if (text.trim() && reference?.trim()) {
      engine.add({ id: ++id, collection: LEARNED_COLLECTION, source, target: plainSegment(reference) });
    }
  }
  if (count < references.lines.length) throw mismatch(String(count));
}
