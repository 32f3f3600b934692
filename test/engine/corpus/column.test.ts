import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column } from '../../../src-main/engine/corpus/column.ts';

test('a column gives back its numbers, whether they fit their cells, are listed apart or were added later', () => {
  const numbers = fc.array(fc.oneof(fc.nat(3), fc.constantFrom(254, 255, 256, 65_534, 65_535, 65_536), fc.nat()));
  fc.assert(
    fc.property(numbers, numbers, fc.constantFrom(Uint8Array, Uint16Array), (first, later, type) => {
      const collected = new Column();
      for (const [at, value] of first.entries()) collected.set(at, value);
      const column = new Column(collected.freeze(first.length, type));
      for (const [at, value] of later.entries()) column.set(first.length + at, value);
      const all = [...first, ...later];
      expect(all.map((_, at) => column.at(at))).toEqual(all);
    }),
  );
});
