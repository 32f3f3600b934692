import { expect, test } from 'vitest';
import { withCarriedTags } from '../../../../src-main/engine/decoding/output/tags.ts';
import { aligned } from '../../../support/aligned.ts';
import { marked, notation } from '../../../support/markup.ts';

const [source, target, links] = aligned('Close the red door. | Fermez la porte rouge. | 0-0 1-1 2-3 3-2 4-4');

test.each([
  ['Close the <1>red</1> door.', 'Fermez la porte <1>rouge</1>.'],
  ['<1>Close</1> the <2>red <3>door</3></2>.', '<1>Fermez</1> la <2><3>porte</3> rouge</2>.'],
  ['Close the <1>blue</1> door.', 'Fermez la porte <1>rouge</1>.'],
  ['Then close the <1>door</1>.', 'Fermez la <1>porte</1> rouge.'],
  ['<1>Close the red door.</1>', '<1>Fermez la porte rouge.</1>'],
  ['<1>Now</1> close the red door.', '<1></1>Fermez la porte rouge.'],
  ['Close the red door.<1/>', 'Fermez la porte rouge.<1/>'],
])('the tags of %s are carried as %s', (segment, expected) => {
  const example = { source: marked(source), target: marked(target) };
  expect(notation(withCarriedTags(marked(segment), example, links))).toBe(expected);
});
