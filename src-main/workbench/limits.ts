import { subtitleLimits } from '../../src-shared/api/translation-job-schemas.ts';
import { type LengthLimit, lengthIn, type SubtitleLimits, subtitleLimitsFor } from '../../src-shared/length-limit.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment } from '../store/segment-rows.ts';
import type { Setting } from '../store/settings.ts';

/** The client's limits for subtitles. */
export const SUBTITLE_LIMITS: Setting<Partial<SubtitleLimits>> = { key: 'subtitle-limits', schema: subtitleLimits };

export function subtitleLimitsOf(memory: Memory, direction: Direction): SubtitleLimits {
  return subtitleLimitsFor(facing(direction, memory.languages).target, memory.settings.get(SUBTITLE_LIMITS));
}

type Limited = Pick<CutSegment, 'target' | 'limits'> & { document?: number };

/**
 * Gives any of `segments` its limits, with what the others' translations take of those that they share. A least length
 * is left out while one of them is still to be translated. A subtitle gets `bounds`.
 */
export function limitsAmong(
  segments: readonly Limited[],
  bounds?: SubtitleLimits,
): (segment: Limited) => LengthLimit[] | undefined {
  const keyOf = ({ document }: Limited, { scope, unit, max }: LengthLimit): string =>
    `${document} ${scope} ${unit} ${max}`;
  const lengthOf = ({ target }: Limited, { unit, cue }: LengthLimit): number =>
    lengthIn(unit, cue ? target.text.replaceAll('\n', '') : target.text);
  const [totals, unfinished] = [new Map<string, number>(), new Set<string>()];
  for (const segment of segments)
    for (const limit of segment.limits?.filter(({ scope }) => scope !== undefined) ?? []) {
      const key = keyOf(segment, limit);
      totals.set(key, (totals.get(key) ?? 0) + lengthOf(segment, limit));
      if (!segment.target.text) unfinished.add(key);
    }
  return (segment) =>
    segment.limits?.map((stated) => {
      const limit = stated.cue ? { ...stated, cue: { ...stated.cue, bounds } } : stated;
      if (limit.scope === undefined) return limit;
      const key = keyOf(segment, limit);
      const others = (totals.get(key) ?? 0) - lengthOf(segment, limit);
      return { ...limit, min: unfinished.has(key) ? undefined : limit.min, taken: (limit.taken ?? 0) + others };
    });
}
