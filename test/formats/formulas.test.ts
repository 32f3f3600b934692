import { expect, test } from 'vitest';
import { guarded, isFormula, mayBeFormula, unguarded } from '../../src-main/formats/table/formulas.ts';

test.each([
  ...['=@SUM(1)', '=$A$1', ' =1', '＝1', '={1}', "='a'!A1", '+@SUM(1)', '@-SUM(1)', '- SUM (1)', '--A1', '-(1)'],
  ...['-2+3', "-2+3+cmd|' /c calc'!A0", "+cmd |' /c calc'!A0", '+[book]sheet!A1', '-a b+SUM(1)', "''=1"],
])('%j is guarded in every table, and comes back', (text) => {
  for (const shape of [isFormula, mayBeFormula]) {
    expect(guarded(text, shape)).toBe(`'${text}`);
    expect(unguarded(`'${text}`, shape)).toBe(text);
  }
});

test.each(['--help', '-v, --verbose  say more', '-5', '+33 1 23 45', '- Stop! Who is there?', '@name', "'tis"])(
  '%j reaches other programs as it is',
  (text) => expect(guarded(text, isFormula)).toBe(text),
);
