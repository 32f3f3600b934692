import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { discountsFor } from '../../../src-main/engine/lm/kneser-ney.ts';

describe('discounts', () => {
  it('follow the closed form on natural counts', () => {
    expect([...discountsFor([0, 800, 400, 200, 150])]).toEqual([0, 0.5, 1.25, 1.5]);
    expect([...discountsFor([0, 600, 100, 50, 25])]).toEqual([0, 0.75, 0.875, 1.5]);
  });

  it.each([
    ['no text', [0, 0, 0, 0, 0]],
    ['six sentences', [0, 31, 3, 1, 0]],
    ['a text said twice', [0, 0, 9000, 0, 700]],
  ])('are half of each count on %s', (_, countsOfCounts) => {
    expect([...discountsFor(countsOfCounts)]).toEqual([0, 0.5, 1, 1.5]);
  });

  it('keep the estimates that the counts do support', () => {
    expect([...discountsFor([0, 1800, 100, 2, 0])]).toEqual([0, 0.9, 1, 1.5]);
  });

  it('always leave something to seen and to unseen words', () => {
    const tally = fc.oneof(fc.nat(10), fc.nat(100_000));
    fc.assert(
      fc.property(fc.tuple(tally, tally, tally, tally), (tallies) => {
        const discounts = discountsFor([0, ...tallies]);
        for (const count of [1, 2, 3]) {
          expect(discounts[count]).toBeGreaterThanOrEqual(0.1 * count);
          expect(discounts[count]).toBeLessThan(count);
        }
      }),
      { numRuns: 500 },
    );
  });
});
