import { expect, test } from 'vitest';
import { withNextCase } from '../../../src-renderer/screens/translate/editor/target/casing.ts';
import { fromNotation, toNotation } from '../../../src-renderer/text/tag-notation.ts';

const TAGS = ['open', 'close'].map((kind) => ({ kind, id: 1, at: 0, code: '' }));

/** What three presses make of a text. */
function cycle(notation, start, end, language = 'fr') {
  let state = { segment: fromNotation(notation, TAGS), range: { start, end } };
  return [1, 2, 3].map(() => {
    state = withNextCase(state.segment, state.range, language);
    return toNotation(state.segment);
  });
}

test('the word at the caret goes round the three cases', () => {
  expect(cycle('la vanne est ouverte', 8, 8)).toEqual([
    'la Vanne est ouverte',
    'la VANNE est ouverte',
    'la vanne est ouverte',
  ]);
  expect(cycle('istanbul', 0, 0, 'tr')).toEqual(['İstanbul', 'İSTANBUL', 'istanbul']);
});

test('tags keep their places, also where a letter becomes two', () => {
  expect(cycle('die straß⟨1⟩e da⟨/1⟩ oben', 4, 13, 'de').slice(0, 2)).toEqual([
    'die Straß⟨1⟩e Da⟨/1⟩ oben',
    'die STRASS⟨1⟩E DA⟨/1⟩ oben',
  ]);
});

test('code keeps its case, and a text without letters is left alone', () => {
  expect(cycle('Ouvrez %s et {userName}', 0, 23)).toEqual([
    'OUVREZ %s ET {userName}',
    'ouvrez %s et {userName}',
    'Ouvrez %s Et {userName}',
  ]);
  expect(withNextCase({ text: '12 + 3', tags: [] }, { start: 0, end: 6 }, 'fr')).toBeUndefined();
});
