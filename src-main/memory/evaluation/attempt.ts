import type { ScoreUnits } from '../../../src-shared/evaluation.ts';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import { citedBy, type EngineName } from '../../../src-shared/suggestion.ts';
import type { Ask } from '../engines/calls.ts';
import { type MeasuredSegment, measure } from './scoring.ts';

export interface Case {
  /** The example that was held out. */
  id?: number;
  source: Segment;
  references: string[];
}

/** What all the engines made of one test segment. */
export interface Attempt {
  segment: MeasuredSegment;
  isInMemory: boolean;
  /** The examples whose words it holds, with 0 for terms. */
  cited: number[];
}

/** `given` are the other systems' outputs. */
export async function attempt(
  { id, source, references, given }: Case & { given: string[] },
  engines: EngineName[],
  units: ScoreUnits,
  ask: Ask,
): Promise<Attempt> {
  const matches = await ask('match', source, { min: 50, top: 5 });
  const cited = new Set(id === undefined ? [] : [id]);
  const outputs: string[] = [];
  for (const engine of engines) {
    const { target, spans } = await ask('translate', source, engine);
    outputs.push(target.text);
    for (const example of citedBy(spans)) cited.add(example);
  }
  outputs.push(...given);
  // Another system's output has no tags, so none are asked of any.
  const faults = await ask('faults', plainSegment(source.text), outputs.map(plainSegment), references);
  const isSame = (one: string, other: string): boolean => one.trim() === other.trim();
  const isInMemory = matches.some(
    (match) => isSame(match.source.text, source.text) && references.some((text) => isSame(text, match.target.text)),
  );
  const segment = measure(
    { id, source: source.text, references, match: matches[0]?.score ?? 0, outputs, faults },
    units,
  );
  return { segment, isInMemory, cited: [...cited] };
}
