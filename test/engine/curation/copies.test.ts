import { expect, test } from 'vitest';
import { numberMismatch } from '../../../src-main/engine/curation/audit/copies.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

test.each([
  ['Wages fell by 4%.', 'Les salaires ont baissé de 4 p. 100.', undefined],
  ['Rents fell by 17%.', 'Les loyers ont baissé de 18 p. 100.', 'The source has 17, but the target has 18.'],
  ['See note 4.', 'Voir la note 4 p. 100.', 'The source lacks 100.'],
])('the 100 of "p. 100" is a number only where it is a page: %s', (...row) => {
  const [source, target] = row.slice(0, 2).map((text) => plainSegment(text));
  expect(numberMismatch({ source, target }, [tokenise(source), tokenise(target)])?.reason).toBe(row[2]);
});
