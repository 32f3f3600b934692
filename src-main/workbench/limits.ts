import { type LengthLimit, lengthIn } from '../../src-shared/length-limit.ts';
import type { CutSegment } from '../store/segment-rows.ts';

type Limited = Pick<CutSegment, 'target' | 'limits'> & { document?: number };

/**
 * Gives any of `segments` its limits, with what the others' translations take of those that they share. A least length
 * is left out while one of them is still to be translated.
 */
export function limitsAmong(segments: readonly Limited[]): (segment: Limited) => LengthLimit[] | undefined {
  const keyOf = ({ document }: Limited, { scope, unit, max }: LengthLimit): string =>
    `${document} ${scope} ${unit} ${max}`;
  const [totals, unfinished] = [new Map<string, number>(), new Set<string>()];
  for (const segment of segments)
    for (const limit of segment.limits?.filter(({ scope }) => scope !== undefined) ?? []) {
      const key = keyOf(segment, limit);
      totals.set(key, (totals.get(key) ?? 0) + lengthIn(limit.unit, segment.target.text));
      if (!segment.target.text) unfinished.add(key);
    }
  return (segment) =>
    segment.limits?.map((limit) => {
      if (limit.scope === undefined) return limit;
      const key = keyOf(segment, limit);
      const others = (totals.get(key) ?? 0) - lengthIn(limit.unit, segment.target.text);
      return { ...limit, min: unfinished.has(key) ? undefined : limit.min, taken: (limit.taken ?? 0) + others };
    });
}
