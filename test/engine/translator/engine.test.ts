import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evidenceFor } from '../../../src-main/engine/lookup/evidence.ts';
import { isPlaceable, tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, MANUAL, translate, workedExample } from '../../support/engine.ts';

const DECODED = ['ebmt', 'smt', 'hiero', 'best'];
const manual = await engineOf(MANUAL);
const suggest = (engine, text, name = 'best', options = {}) => engine.translate(plainSegment(text), name, options);
const keys = (text) => tokenise(plainSegment(text)).map(({ key }) => key);

describe.each(DECODED)('%s', (name) => {
  test('translates a sentence that is not in the memory', () => {
    expect(translate(manual, 'Replace the drum.', name)).toBe('Remplacez le tambour.');
  });

  test('copies an unknown word and marks it', () => {
    const { spans, target } = suggest(manual, 'Clean the zorblax.', name);
    expect(target.text).toMatch(/^Nettoyez l[ea] zorblax\.$/);
    expect(spans.filter((span) => span.unknown)).toMatchObject([
      { text: ' zorblax', origin: 'copied', source: [{ start: 10, end: 17 }] },
    ]);
  });

  test('answers with an empty memory, an empty line and a 500-word line', async () => {
    expect(translate(await engineOf([]), ' Close the valve, now! ', name)).toBe(' Close the valve, now! ');
    const six = await engineOf(workedExample('book'));
    expect(suggest(six, '', name)).toMatchObject({ target: { text: '' }, spans: [] });
    expect(translate(six, '  ', name)).toBe('  ');
    expect(translate(manual, 'Replace the drum. '.repeat(167), name)).toBe('Remplacez le tambour. '.repeat(167));
  });

  test('keeps its promises on any mix of words', () => {
    const word = fc.constantFrom(
      ...'the Close valve filter of to is hot Copy open zorblax %s %d {0} {1} 3 1.5 : . , " <b> </b> --all x86'.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (words) => {
        const source = words.join(' ');
        const { target, spans, score, features, confidence } = suggest(manual, source, name);
        expect(spans.map(({ text }) => text).join('')).toBe(target.text);
        for (const span of spans) expect(target.text.slice(span.target.start, span.target.end)).toBe(span.text);
        expect(features.reduce((sum, { value, weight }) => sum + value * weight, 0)).toBeCloseTo(score, 4);
        expect(confidence).toBeGreaterThan(0);
        expect(confidence).toBeLessThanOrEqual(1);

        const found = (text, pattern) => text.match(pattern) ?? [];
        expect(found(target.text, /%[sd]|<\/?b>/g).filter((text) => text[0] === '%')).toEqual(found(source, /%[sd]/g));
        expect(found(target.text, /\{\d\}|--all|x86/g).sort()).toEqual(found(source, /\{\d\}|--all|x86/g).sort());
        for (const span of spans.filter(({ origin }) => origin === 'example')) {
          const own = keys(span.text).filter((key) => /^\p{L}/u.test(key));
          expect(
            span.examples.some((id) =>
              own.every((key) => keys(MANUAL[id - 1][1]).includes(key) || key === 'l' || key === 'd'),
            ),
          ).toBe(true);
        }
      }),
      { numRuns: 80 },
    );
  });

  test('offers different alternatives, in falling order', () => {
    const best = suggest(manual, 'Replace the hot drum and the door slowly.', name, { alternatives: 4 });
    const all = [best, ...best.alternatives];
    expect(new Set(all.map(({ target }) => target.text)).size).toBe(5);
    expect(all.map(({ score }) => score)).toEqual(all.map(({ score }) => score).sort((a, b) => b - a));
  });
});

describe('stored translations', () => {
  test('tm gives the best match unedited, or nothing', () => {
    expect(suggest(manual, 'Wait 7 minutes.', 'tm')).toMatchObject({
      match: 99,
      target: { text: 'Attendez 5 minutes.' },
      spans: [{ origin: 'example', examples: [21] }],
    });
    expect(suggest(manual, 'zorblax', 'tm')).toMatchObject({ target: { text: '' }, spans: [], confidence: 0 });
  });

  test('an exact match comes back as stored, the newest first, with a warning for a forbidden term', async () => {
    const engine = await engineOf(MANUAL);
    engine.add(exampleOf(100, ['Close the valve.', 'fermer  la VALVE']));
    engine.setTerms([{ source: 'valve', target: 'valve', status: 'forbidden' }]);
    expect(suggest(engine, 'Close the valve.', 'best').target.text).toBe('Fermez la vanne.');
    expect(suggest(engine, 'Close the valve.', 'tm', { alternatives: 1 })).toMatchObject({
      match: 100,
      target: { text: 'fermer  la VALVE' },
      alternatives: [{ target: { text: 'Fermez la vanne.' } }],
      warnings: ['“valve” is a forbidden translation of “valve”.'],
    });
  });
});

describe.each(['ebmt', 'best'])('%s learns at once', (name) => {
  test('from a confirmation, an edit and a deletion', async () => {
    const engine = await engineOf(MANUAL);
    engine.add(exampleOf(100, ['Clean the nozzle.', 'Nettoyez la buse.']));
    expect(translate(engine, 'Replace the nozzle.', name)).toBe('Remplacez la buse.');
    engine.add(exampleOf(100, ['Clean the nozzle.', 'Nettoyez le gicleur.']));
    expect(translate(engine, 'Replace the nozzle.', name)).toBe('Remplacez le gicleur.');
    engine.remove(100);
    expect(translate(engine, 'Replace the nozzle.', name)).toMatch(/ nozzle\.$/);
  });

  test('that a word is now translated otherwise', async () => {
    const engine = await engineOf(MANUAL);
    engine.add(exampleOf(100, ['Clean the tank.', 'Nettoyez la cuve.']));
    expect(translate(engine, 'Replace the tank.', name)).toBe('Remplacez la cuve.');
  });

  test('that a collection is switched off', async () => {
    const engine = await engineOf(MANUAL);
    engine.add(exampleOf(100, ['Clean the nozzle.', 'Nettoyez la buse.'], 2));
    expect(translate(engine, 'Clean the nozzle.', name)).toBe('Nettoyez la buse.');
    engine.setCollections([{ id: 2, enabled: false, penalty: 0 }]);
    const { target, spans } = suggest(engine, 'Clean the nozzle.', name);
    expect(target.text).not.toContain('buse');
    expect(spans.flatMap(({ examples }) => examples)).not.toContain(100);
  });
});

describe.each(['ebmt', 'best'])('%s obeys terms', (name) => {
  test('an approved term replaces what the examples say', async () => {
    const engine = await engineOf(MANUAL);
    engine.setTerms([{ source: 'drum', target: 'panier rotatif', status: 'approved' }]);
    const { target, spans } = suggest(engine, 'Replace the drum.', name);
    expect(target.text).toMatch(/^Remplacez l[ea] panier rotatif\.$/);
    expect(spans.filter(({ origin }) => origin === 'term').map(({ text }) => text)).toEqual([' panier rotatif']);
  });

  test.each([
    'panier-tambour',
    'tambour A/B',
    'C++ Drum',
    'tambour (inox)',
    'tambour X-200',
    'tambour: 2.5',
    'Eco™ R&D',
  ])('the approved term %s stands as it was written', async (target) => {
    const engine = await engineOf(MANUAL);
    engine.setTerms([{ source: 'drum', target, status: 'approved' }]);
    expect(translate(engine, 'Replace the drum.', name)).toContain(target);
  });

  test.each([
    ['mode', 'Replace the model.'],
    ['MP3', 'Replace the X86.'],
    ['filter 1', 'Replace the filter 2.'],
  ])('the term %s is not applied to %s', async (source, text) => {
    const engine = await engineOf(MANUAL);
    const without = translate(engine, text, name);
    engine.setLanguages({ source: 'en', target: 'fr' });
    engine.setTerms([{ source, target: 'panier', status: 'approved' }]);
    expect(translate(engine, text, name)).toBe(without);
  });

  test.each([
    ['5 minutes', '300 secondes', 'Wait 5 minutes and open the door.'],
    ['B2B', 'interentreprises', 'Open the B2B door.'],
  ])('the term %s gives %s, whatever numbers and codes the two have', async (source, target, text) => {
    const engine = await engineOf(MANUAL);
    engine.setLanguages({ source: 'en', target: 'fr' });
    engine.setTerms([{ source, target, status: 'approved' }]);
    expect(translate(engine, text, name)).toContain(target);
  });

  test('a term that is forbidden for any source is avoided, or else warned of', async () => {
    const engine = await engineOf([...MANUAL, ['Fill the tank.', 'Remplissez la cuve.']]);
    engine.setLanguages({ source: 'en', target: 'fr' });
    engine.setTerms([{ source: '', target: 'réservoir', status: 'forbidden' }]);
    expect(translate(engine, 'Replace the tank.', name)).toBe('Remplacez la cuve.');
    expect(suggest(engine, 'Empty the tank.', name).warnings).toEqual(['“réservoir” is forbidden.']);
  });

  test('a forbidden term is avoided', async () => {
    const engine = await engineOf([...MANUAL, ['Fill the tank.', 'Remplissez la cuve.']]);
    expect(translate(engine, 'Replace the tank.', name)).toBe('Remplacez le réservoir.');
    engine.setTerms([{ source: 'tank', target: 'réservoir', status: 'forbidden' }]);
    expect(translate(engine, 'Replace the tank.', name)).toBe('Remplacez la cuve.');
  });
});

test('a piece leads back to its example, with the words marked on both sides', () => {
  const source = plainSegment('Replace the drum.');
  const span = manual.translate(source, 'best').spans.find(({ text }) => text.includes('tambour'));
  const [evidence] = evidenceFor(manual.models, source, span);
  const marked = (segment, marks) => marks.map(({ start, end }) => segment.text.slice(start, end)).join('…');
  expect(marked(evidence.source, evidence.sourceMarks)).toBe(marked(source, span.source));
  expect(marked(evidence.target, evidence.targetMarks)).toBe(span.text.trim());
  expect(evidence.target.text).toBe('Nettoyez le tambour.');
});

test('placeables are spans of their own, copied from the input', () => {
  const { spans } = suggest(manual, 'Copy %d to %u.');
  const copied = spans.filter(({ text }) => tokenise(plainSegment(text)).some(({ kind }) => isPlaceable(kind)));
  expect(copied.map(({ text, origin }) => [text, origin])).toEqual([
    [' %d', 'copied'],
    [' %u', 'copied'],
  ]);
});

test('extra target text teaches the language model, and leaves room for new words', async () => {
  const plain = await engineOf(MANUAL);
  const engine = await engineOf(MANUAL, { extraText: ['Remplacez le tambour usé.', 'Remplacez le tambour.'] });
  const fluency = (each) =>
    suggest(each, 'Replace the drum.', 'smt').features.find(({ name }) => name === 'language model').value;
  expect(fluency(engine)).toBeGreaterThan(fluency(plain) + 1);
  engine.add(exampleOf(100, ['Clean the nozzle.', 'Nettoyez la buse.']));
  expect(translate(engine, 'Replace the nozzle.')).toBe('Remplacez la buse.');
});

test.each([
  ['deletion', (engine, id) => engine.remove(id)],
  ['replacement', (engine, id) => engine.add(exampleOf(id, ['Close the valve.', 'Coupez la vanne.']))],
])('undoing the %s of an example gives the same suggestions as before', async (_, change) => {
  const engine = await engineOf(MANUAL);
  const ask = () =>
    ['Close the valve.', 'Close the tank.'].map((text) =>
      suggest(engine, text).spans.map(({ text, examples }) => ({ text, examples })),
    );
  const before = ask();
  for (let times = 0; times < 2; times++) {
    change(engine, 1);
    expect(ask()).not.toEqual(before);
    engine.add(exampleOf(1, MANUAL[0]));
    expect(ask()).toEqual(before);
  }
});

test('a confirmed example whose deletion is undone does not become the latest', async () => {
  const engine = await engineOf(MANUAL);
  const [first, second] = [
    ['Close the red tap.', 'Coupez le robinet rouge.'],
    ['Close the blue tap.', 'Bloquez le robinet bleu.'],
  ].map((pair, at) => ({ ...exampleOf(100 + at, pair), handwork: { order: at + 1, confirmed: true } }));
  const ask = () => suggest(engine, 'Close the tap.').spans.map(({ text, examples }) => ({ text, examples }));
  engine.add(first);
  engine.add(second);
  const before = ask();
  engine.remove(first.id);
  ask();
  engine.add(structuredClone(first));
  expect(ask()).toEqual(before);
  engine.add({ ...first, target: second.target });
  engine.add(structuredClone(first));
  expect(ask()).toEqual(before);
});
