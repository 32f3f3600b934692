import { expect, test } from 'vitest';
import { alignedExample } from '../../../../src-main/engine/lookup/alignments.ts';
import { aligned, alignedEngine } from '../../../support/aligned.ts';
import { engineOf, workedExample } from '../../../support/engine.ts';
import { COLOURED, categoryWith, NESTED, sourcesOf } from './memory.ts';

test.each(['doctor-es', 'doctor-am'])('%s yields the verbs and the people, and nothing else', async (name) => {
  expect(sourcesOf(await engineOf(workedExample(name)))).toEqual([
    ['anesthetized', 'examined', 'treated'],
    ['child', 'patient'],
  ]);
});

test('phrases of any length make one category, with the template that they share', async () => {
  const { members, templates } = categoryWith(await engineOf(workedExample('phrases-es')), 'at home');
  expect(members.map(({ source, target }) => [source, target]).sort()).toEqual([
    ['at home', 'en casa'],
    ['in the hospital', 'en el hospital'],
    ['unexpectedly', 'inesperadamente'],
  ]);
  expect(templates).toMatchObject([
    { source: 'The patient recovered ⟨…⟩.', target: 'El paciente se recuperó ⟨…⟩.', count: 3 },
  ]);
  const [{ source, sourceMarks }] = members.find((member) => member.source === 'at home').examples;
  expect(sourceMarks.map(({ start, end }) => source.text.slice(start, end))).toEqual(['at home']);
});

test('a word is a member only in the form that the slot takes', async () => {
  const { members } = categoryWith(await alignedEngine(COLOURED), 'green');
  expect(members.map(({ target }) => target).sort()).toEqual(['blanche', 'bleue', 'noire', 'verte']);
});

test('categories nest, and the examples stay as they were', async () => {
  const engine = await alignedEngine(NESTED);
  const { members } = categoryWith(engine, 'nothing');
  expect(members.map(({ source }) => source)).toContainEqual(expect.stringMatching(/^the ⟨\w+⟩ ⟨\w+⟩$/));
  expect(NESTED.map((_, at) => alignedExample(engine.models, at + 1).source.text)).toEqual(
    NESTED.map(([source]) => source),
  );
});

test('one chance template does not run two categories together', async () => {
  const verbs = ['open ouvrez', 'close fermez', 'clean nettoyez', 'check vérifiez'].map((pair) => pair.split(' '));
  const nouns = ['door porte', 'valve vanne', 'pump pompe', 'box boîte'].map((pair) => pair.split(' '));
  const engine = await alignedEngine([
    ...verbs.flatMap(([verb, verbe]) =>
      nouns.map(([noun, nom]) => aligned(`${verb} the ${noun} . | ${verbe} la ${nom} . | 0-0 1-1 2-2 3-3`)),
    ),
    aligned('say open again . | dites ouvrez encore . | 0-0 1-1 2-2 3-3'),
    aligned('say door again . | dites porte encore . | 0-0 1-1 2-2 3-3'),
  ]);
  expect(sourcesOf(engine)).toContainEqual(['check', 'clean', 'close', 'open']);
  expect(sourcesOf(engine)).toContainEqual(['box', 'door', 'pump', 'valve']);
});

test('an empty memory, and one of very long examples, have no categories', async () => {
  const long = (word) => `${'and so on '.repeat(34)}${word} today.`;
  expect(sourcesOf(await engineOf([]))).toEqual([]);
  expect(sourcesOf(await engineOf(['tea', 'milk'].map((word) => [long(word), long(word)])))).toEqual([]);
});

test('two examples are enough, even if they are all that there is', async () => {
  const engine = await alignedEngine([
    aligned('she sang at night . | sie sang in der Nacht . | 0-0 1-1 2-2 3-3 3-4 4-5'),
    aligned('she sang very well . | sie sang sehr gut . | 0-0 1-1 2-2 3-3 4-4'),
  ]);
  expect(sourcesOf(engine)).toEqual([['at night', 'very well']]);
});
