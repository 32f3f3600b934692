import { afterEach, expect, test, vi } from 'vitest';
import { Hmm } from '../../../src-main/engine/alignment/agreement/hmm.ts';
import { checkSegments } from '../../../src-main/engine/proofing/qa/checks.ts';
import { Termbase } from '../../../src-main/engine/text/terms.ts';
import { ALLOWANCE, ROUGH_DECODER } from '../../../src-main/engine/translator/long-segments.ts';
import { DECODERS } from '../../../src-main/engine/translator/systems.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, MANUAL, translate } from '../../support/engine.ts';
import { marked, notation } from '../../support/markup.ts';

const engine = await engineOf(MANUAL);
const [SENTENCE] = MANUAL[0];

afterEach(() => void vi.restoreAllMocks());

test.each(['best', 'ebmt', 'smt', 'hiero', 'channel'] as const)(
  '%s leaves a long segment to the rough search',
  (name) => {
    const own = vi.spyOn(DECODERS[name], 'decode');
    const { target, warnings } = engine.translate(plainSegment(`${SENTENCE} `.repeat(200)), name, { alternatives: 5 });
    expect(own).not.toHaveBeenCalled();
    expect(target.text).toBe(`${translate(engine, SENTENCE)} `.repeat(200));
    expect(warnings).toEqual([expect.stringContaining('rough')]);
  },
);

test('the rough search obeys approved terms', async () => {
  const withTerm = await engineOf(MANUAL);
  withTerm.setTerms([{ source: 'filter', target: 'tamis', status: 'approved' }]);
  expect(translate(withTerm, 'Open the filter. '.repeat(200)).match(/tamis/g)).toHaveLength(200);
});

test('the search of 50,000 brackets is bounded, and loses none', () => {
  const source = plainSegment('('.repeat(50_000));
  const decode = vi.spyOn(ROUGH_DECODER, 'decode');
  const { target, spans, warnings } = engine.translate(source, 'best');
  expect(decode.mock.calls.reduce((sum, [input]) => sum + input.length, 0)).toBeLessThanOrEqual(ALLOWANCE / 2);
  expect(target.text.replaceAll(' ', '')).toBe(source.text);
  expect(spans.map(({ text }) => text).join('')).toBe(target.text);
  expect(spans.at(-1)).toMatchObject({ origin: 'copied', confidence: 0 });
  expect(warnings).toContainEqual(expect.stringContaining('left as it is'));
});

test('the tags of an end that is left as it is stay where they were', () => {
  const { target } = engine.translate(marked(`${'%s'.repeat(5000)} Open <1>the</1> <2/> door.`), 'best');
  expect(notation(target)).toMatch(/ Open <1>the<\/1> <2\/> door\.$/);
});

test('the blocks of a segment share one allowance', () => {
  const decode = vi.spyOn(ROUGH_DECODER, 'decode');
  const { target } = engine.translate(plainSegment('<p>zq</p>'.repeat(2000)), 'best');
  expect(decode.mock.calls.length).toBeLessThan(1500);
  expect(target.text).toBe('<p>zq</p>'.repeat(2000));
});

test('aligning an example of one token repeated stops early', async () => {
  const learner = await engineOf(MANUAL);
  const windows = vi.spyOn(Hmm.prototype, 'posteriors');
  learner.add(exampleOf(1000, ['('.repeat(15_000), '('.repeat(15_000)]));
  expect(windows.mock.calls.length).toBeLessThan(100);
});

test('QA looks for the terms of a source no more often when it has many faults', () => {
  const languages = { source: 'en', target: 'fr' };
  const lookUps = (count: number): number => {
    const termbase = new Termbase([{ source: 'file', target: 'fichier', status: 'approved' }], languages);
    const find = vi.spyOn(termbase, 'find');
    const text = 'Do not open the file. '.repeat(count);
    checkSegments([{ id: 1, source: plainSegment(text), target: plainSegment(`${text}x`) }], {
      languages,
      termbase,
      others: [],
    });
    return find.mock.calls.length;
  };
  expect(lookUps(50)).toBe(lookUps(1));
});
