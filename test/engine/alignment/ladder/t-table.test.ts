import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  estimateT,
  rowOf,
  shrunk,
  translationProbability,
  uniformTTable,
} from '../../../../src-main/engine/alignment/ladder/t-table.ts';

test('the table agrees with a map through estimation, pruning and shrinking', () => {
  const word = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(fc.array(fc.array(word, { size: 'large' }), { minLength: 1 }), (rows) => {
      const count = (e: number, f: number) => (f === 0 ? 0 : (e + f) % 5 === 0 || f === rows[e][0] ? f : 1e-9);
      const table = uniformTTable(rows.length, 41, (e, visit) => visit(Int32Array.from(rows[e])));
      const rowAt = (slot: number) => table.starts.findLastIndex((start) => start <= slot);
      estimateT(
        table,
        Float64Array.from(table.words, (f, slot) => count(rowAt(slot), f)),
      );
      const pruned = shrunk(table);
      for (let e = -1; e <= rows.length; e++) {
        const kept = [...new Set(rows[e])].filter((f) => count(e, f) >= 1);
        const total = kept.reduce((sum, f) => sum + f, 0);
        expect(
          rowOf(pruned, e)
            .map((entry) => entry.word)
            .sort(),
        ).toEqual(kept.sort());
        for (let f = -1; f <= 42; f++) {
          expect(translationProbability(pruned, e, f) / (kept.includes(f) ? f / total : 1e-7)).toBeCloseTo(1, 5);
        }
      }
    }),
    { numRuns: 30 },
  );
});
