import { z } from 'zod';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { ALIGNER_NAMES } from '../../engine/alignment/aligner.ts';
import { DECODERS, type DecoderName, type TunedWeights } from '../../engine/translator/systems.ts';
import type { Memory } from '../../store/memory.ts';

/** `channel` multiplies probabilities as they are. */
export const TUNABLE_ENGINES = (Object.keys(DECODERS) as DecoderName[]).filter((engine) => engine !== 'channel');

/** The engines that are tuned unless others are named. */
export const USUALLY_TUNED: readonly DecoderName[] = ['best', 'ebmt', 'smt'];

/** A smaller memory has too few examples to spare for tuning. */
export const MIN_TUNING_SIZE = 4000;

/** The alignment model that the memory is trained with. */
export const ALIGNMENT = { key: 'alignment', schema: z.enum(ALIGNER_NAMES) };

/** The last tuning of each engine. */
export const TUNING = {
  key: 'tuning',
  schema: z.record(
    z.string(),
    z.object({
      /** By feature. Absent if the memory had no examples to spare. */
      weights: z.record(z.string(), z.number()).optional(),
      /** The size of the memory, if it was tuned on its own examples and not on a set that the user gave. */
      examples: z.number().optional(),
    }),
  ),
};

const TUNINGS: Record<Direction, typeof TUNING> = { forward: TUNING, reverse: { ...TUNING, key: 'reverse-tuning' } };

export function storedWeights(memory: Memory, direction: Direction = 'forward'): TunedWeights {
  const tunings = Object.entries(memory.settings.get(TUNINGS[direction]) ?? {});
  return Object.fromEntries(tunings.flatMap(([engine, { weights }]) => (weights ? [[engine, weights]] : [])));
}

/** Records a tuning of these engines. One that gave no weights is noted too, so that it is not tried again and again. */
export function storeTuning(
  memory: Memory,
  direction: Direction,
  engines: DecoderName[],
  weights: TunedWeights,
  heldOut: boolean,
): void {
  memory.write(() => {
    const examples = heldOut ? memory.examples.count() : undefined;
    const tunings = memory.settings.get(TUNINGS[direction]) ?? {};
    for (const engine of engines) {
      if (weights[engine]) tunings[engine] = { weights: weights[engine], examples };
      else if (isDue(tunings[engine], examples ?? 0)) tunings[engine] = { ...tunings[engine], examples };
    }
    if (Object.keys(tunings).length > 0) memory.settings.set(TUNINGS[direction], tunings);
  });
}

/** The engines that were never tuned, or on a memory of half the size. Weights from the user's own set stand. */
export function enginesDueForTuning(memory: Memory, direction: Direction): DecoderName[] {
  const tunings = memory.settings.get(TUNINGS[direction]) ?? {};
  const count = memory.examples.count();
  return USUALLY_TUNED.filter((engine) => isDue(tunings[engine], count));
}

function isDue(last: { examples?: number } | undefined, count: number): boolean {
  return count >= MIN_TUNING_SIZE && (!last || count >= 2 * (last.examples ?? Infinity));
}
