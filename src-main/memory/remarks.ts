import type { Failure } from '../../src-shared/errors.ts';
import type { Remark } from '../../src-shared/import.ts';

const PLACES_KEPT = 3;

/** Counts what happened by reason, and keeps the first few places of each. */
export class Remarks {
  private readonly byReason = new Map<string, Remark>();

  add(reason: string, place: string, failure?: Failure): void {
    this.merge({ reason, count: 1, places: [place], failures: failure && [failure] });
  }

  addAll(others: Remarks): void {
    for (const remark of others.all()) this.merge(remark);
  }

  all(): Remark[] {
    return [...this.byReason.values()];
  }

  private merge({ reason, count, places, failures }: Remark): void {
    const known = this.byReason.get(reason) ?? { reason, count: 0, places: [] };
    this.byReason.set(reason, known);
    known.count += count;
    if (failures) known.failures = [...(known.failures ?? []), ...failures].slice(0, PLACES_KEPT);
    if (known.places.length < PLACES_KEPT)
      known.places = [...new Set([...known.places, ...places])].slice(0, PLACES_KEPT);
  }
}
