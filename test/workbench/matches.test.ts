import { expect, test } from 'vitest';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { fitted } from '../../src-main/engine/text/segmenting/fitting.ts';
import { askDirectly } from '../../src-main/memory/engines/calls.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import { findMatches } from '../../src-main/workbench/matches.ts';
import { newMemory } from '../store/support.ts';
import { MANUAL } from '../support/engine.ts';
import { marked, notation } from '../support/markup.ts';

/** Takes examples as source, target, metadata and the penalty of a collection of their own. */
async function matcherOf(examples, readiness = 'index', memory = newMemory()) {
  for (const [source, target, metadata, penalty] of examples) {
    const collection = penalty && memory.collections.update(memory.collections.create('Old').id, { penalty }).id;
    memory.examples.add({ source: marked(source), target: marked(target), metadata }, { collection });
  }
  const seed = await inForeground(memory.path, { threads: 1 }, (runner) => prepareEngine(readiness, runner));
  const matcher = { memory, ask: askDirectly(createEngine(seed)), direction: 'forward' } as const;
  return async (source: string, context = {}, limits = { min: 50, top: 2 }) =>
    (await findMatches(matcher, marked(source), context, limits)).map(({ score, insert, penalties, tagsPlaced }) =>
      [score, notation(insert), ...penalties.map(({ kind }) => kind), ...(tagsPlaced ? ['placed'] : [])].join(' '),
    );
}

test('the same neighbours or the same string id make a context match, which comes first', async () => {
  const find = await matcherOf([
    ['Open', 'Ouvert', { contexts: [{ id: 'state' }] }],
    ['Open', 'Ouvrir', { contexts: [{ after: 'Save' }] }],
    ['Open it', 'Ouvrez-le', { contexts: [{ id: 'state' }] }],
  ]);
  expect(await find('Open', { id: 'state' })).toEqual(['101 Ouvert', '99 Ouvrir variants']);
  expect(await find('Open', { before: '', after: 'Save' })).toEqual(['101 Ouvrir', '99 Ouvert variants']);
  expect(await find('Open', { before: 'New', after: 'Save' }, { min: 100, top: 1 })).toEqual([]);
});

test('a confirmation that was taken back is no longer a context match, until it is made again', async () => {
  const memory = newMemory();
  const find = await matcherOf([['Open', 'Ouvrir', { contexts: [{ id: 'menu' }] }]], 'index', memory);
  memory.handwork.setRetracted(1, true);
  expect(await find('Open', { id: 'menu' })).toEqual(['99 Ouvrir retracted']);
  memory.handwork.setRetracted(1, false);
  expect(await find('Open', { id: 'menu' })).toEqual(['101 Ouvrir']);
});

test('every exact variant is shown, however many there are', async () => {
  const find = await matcherOf(
    Array.from({ length: 12 }, (_, n) => ['OK', `Bien ${n}`, { contexts: [{ id: `${n}` }] }]),
  );
  const found = await find('OK', { id: '0' });
  expect([found.length, found[0]]).toEqual([12, '101 Bien 0']);
});

test('penalties are itemised, and take a context match below 100', async () => {
  const find = await matcherOf([
    ['Close the <1>door</1>.', 'Fermez la <1>porte</1>.'],
    ['Shut down.', 'Éteignez.', { properties: [['x-Origin', 'Alignment']], contexts: [{ id: 'a' }] }, 5],
  ]);
  expect(await find('Close the <7>door</7>.')).toEqual(['100 Fermez la <7>porte</7>.']);
  expect(await find('Close the door.')).toEqual(['99 Fermez la porte. formatting']);
  expect(await find('Close the window.')).toEqual(['65 Fermez la porte. formatting']);
  expect(await find('Shut down.', { id: 'a' })).toEqual(['94 Éteignez. aligned collection']);
});

test('a trained memory places the tags that an example lacks, and says so', async () => {
  const tagged = ['Lock the <1>door</1> first.', 'Verrouillez <1>la porte</1> d’abord.'];
  const find = await matcherOf([...MANUAL, tagged], 'models');
  const best = async (source: string) => (await find(source))[0].replace(/^\d+ /, '');
  expect(await best('Open the <4>door</4> slowly.')).toBe('Ouvrez lentement la <4>porte</4>. formatting placed');
  expect(await best('Wait <2>125</2> minutes.<3/>')).toBe('Attendez <2>125</2> minutes.<3/> formatting placed');
  expect(await best('Lock the <4>door</4> first.')).toBe('Verrouillez <4>la porte</4> d’abord.');

  const untrained = await matcherOf(MANUAL);
  expect((await untrained('Open the <4>door</4> slowly.'))[0]).toBe('99 Ouvrez lentement la porte. formatting');
});

test.each([
  ['Add 2.5 l to 30 g.', 'Add 1.5 l to 8 g.', 'À 8 g, ajoutez 1,5 l.', 'À 30 g, ajoutez 2,5 l.'],
  ['Spin at 1,600 rpm.', 'Spin at 800 rpm.', 'Essorez à 800 tr/min.', 'Essorez à 1\u202f600 tr/min.'],
  ['Version 2.7', 'Version 1.5', 'La version 1.5', 'La version 2.7'],
  ['From 1 to 9.', 'From 5 to 5.', 'De 5 à 5.', 'De 1 à 9.'],
  ['Wait 3 h.', 'Wait 1 h 20.', 'Attendez 1 h 20.', 'Attendez 1 h 20.'],
  ['Buy 3 eggs.', 'Buy 2 eggs.', 'Achetez deux œufs.', 'Achetez trois œufs.'],
  ['Code <4>E120</4>, <5/>%d', 'Code <1>E3</1>, <2/>%s', '<2/>%s, code <1>E3</1>', '<5/>%d, code <4>E120</4>'],
  ['<1>a</1> b', '<1>a</1> <2>b</2>', '<2>B</2> <1>A</1>', 'B <1>A</1>'],
])('for %s, the match %s → %s is fitted as %s', (source, stored, target, expected) => {
  const match = { source: marked(stored), target: marked(target) };
  expect(notation(fitted(marked(source), match, { source: 'en', target: 'fr' }).insert)).toBe(expected);
});
