import { expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf } from '../../support/engine.ts';
import { samplePairs } from '../../support/sample.ts';

const engine = await engineOf(samplePairs());
engine.setLanguages({ source: 'en', target: 'fr' });
const suggest = (text, name = 'best') => engine.translate(plainSegment(text), name);
const aboutVerbs = (text) => suggest(text).warnings.filter((warning) => warning.includes('as a verb'));

test.each(['best', 'ebmt', 'smt'])(
  '%s: a noun that is mostly a verb is translated as the examples have the noun',
  (name) => {
    const { target, spans } = suggest('Remove the cover of the tank.', name);
    expect(target.text).toBe('Retirez le cache du réservoir.');
    const [example] = spans.find(({ text }) => text.includes('cache')).examples;
    expect(engine.base.example(engine.base.indexOf(example)).source.text).toContain('the glass cover');
  },
);

test('a noun that the examples have only as a verb is warned of', () => {
  expect(aboutVerbs('Check the press.')).toEqual(['“press” is a noun here, but it was translated as a verb.']);
});

test.each(['Do not cover the tank.', 'The warranty does not cover the filter.', 'Programs A cover the tank.'])(
  'a verb stays one: %s',
  (text) => {
    expect(suggest(text).target.text).not.toContain('cache');
    expect(aboutVerbs(text)).toEqual([]);
  },
);
