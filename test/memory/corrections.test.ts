import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Memory, openMemory } from '../../src-main/library.ts';
import { correctLinks } from '../../src-main/memory/engines/links.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { exempla } from '../support/cli.ts';
import { engineOf, exampleOf, pairsOf } from '../support/engine.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, pair, withStore } from '../support/memories.ts';
import { samplePairs } from '../support/sample.ts';

async function open(path: string) {
  const memory = await openMemory(path, { threads: 1 });
  onTestFinished(() => memory.close());
  return memory;
}

/** Checks the memory as it is, then opened again, and then trained again. */
async function atEachStage(memory: Memory, check: (memory: Memory) => Promise<void>) {
  await check(memory);
  await memory.close();
  const reopened = await open(memory.path);
  await check(reopened);
  await reopened.close();
  rmSync(`${memory.path}.cache`, { recursive: true });
  await check(await open(memory.path));
}

const textOf = async (memory: Memory, source: string, options = {}) =>
  (await memory.translate(source, options)).target.text;

test('a corrected word is made a plural that no example has', async () => {
  const engine = await engineOf(samplePairs());
  engine.setLanguages({ source: 'en', target: 'fr' });
  engine.translateAndLearn(
    { ...exampleOf(1000, ['Clean the lamp.', 'Nettoyez le voyant.']), handwork: { order: 1, confirmed: true } },
    'best',
  );
  expect(engine.translate(plainSegment('Replace the lamps of the oven.'), 'best').target.text).toBe(
    'Remplacez les voyants du four.',
  );
});

describe('an edited example', () => {
  test('gives its new word the links of the old one', async () => {
    const pairs = samplePairs();
    const memory = await open(memoryFile(pairs));
    expect(await textOf(memory, 'Check the humidity sensor.')).toBe('Vérifiez le capteur d’humidité.');
    withStore(memory.path, ({ examples }) => {
      const [{ id, target }] = [...examples.all()].filter(({ source }) => source.text.includes('humidity sensor'));
      examples.edit(id, { target: { ...target, text: target.text.replace('capteur', 'détecteur') } });
    });
    await atEachStage(memory, async (each) =>
      expect(await textOf(each, 'Check the humidity sensor.')).toBe('Vérifiez le détecteur d’humidité.'),
    );
  }, 120_000);

  test('keeps the links that were corrected by hand, in both directions', async () => {
    const path = memoryFile([['alpha beta', 'un deux']]);
    withStore(path, (store) => {
      correctLinks(store, 1, [
        [0, 1],
        [1, 0],
      ]);
      store.examples.edit(1, pair('alpha beta', 'un trois'));
    });
    const memory = await open(path);
    expect(await textOf(memory, 'alpha')).toBe('trois');
    expect(await textOf(memory, 'trois', { reverse: true })).toBe('alpha');
  });
});

const WORKSHOP = pairsOf(`
  Close the valve. | Fermez la vanne.
  Open the valve slowly. | Ouvrez lentement la vanne.
  The valve is hot. | La vanne est chaude.
  Replace the valve. | Remplacez la vanne.
  Clean the handle of the valve. | Nettoyez la poignée de la vanne.
  Close the valves. | Fermez les vannes.
  Replace the valves. | Remplacez les vannes.
  Check the filter. | Vérifiez le filtre.
  Check the door. | Vérifiez la porte.
  Check the filters. | Vérifiez les filtres.
  Clean the filter. | Nettoyez le filtre.
  Clean the doors. | Nettoyez les portes.
  Open the door. | Ouvrez la porte.
  Open the tank. | Ouvrez le réservoir.
  Replace the handle of the tank. | Remplacez la poignée du réservoir.
  Check the handle of the filter. | Vérifiez la poignée du filtre.
  Check the handle of the door. | Vérifiez la poignée de la porte.
  Check the heart valve. | Vérifiez la valvule cardiaque.
  The heart valve is hot. | La valvule cardiaque est chaude.
  The heart is hot. | Le cœur est chaud.
`);
const CORRECTED = ['Check the valve.', 'Vérifiez le robinet.'] as const;
const NEW = WORKSHOP.length + 1;

async function corrected(options = {}) {
  const memory = await open(memoryFile(WORKSHOP));
  expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la vanne.');
  await memory.confirm(...CORRECTED, options);
  return memory;
}

const correctionsIn = async (memory: Memory, source: string, options = {}) =>
  (await memory.translate(source, options)).spans.filter(({ origin }) => origin === 'correction');

/** Confirms sentences after their suggestions, and names the corrections in a suggestion. */
async function translator(more: string[][] = []) {
  const engine = await engineOf([...WORKSHOP, ...more]);
  engine.setLanguages({ source: 'en', target: 'fr' });
  let id = NEW + more.length;
  const confirm = (...texts: [string, string]) =>
    engine.translateAndLearn({ ...exampleOf(id, texts), handwork: { order: id++, confirmed: true } }, 'best');
  const wordsOf = (source: string) =>
    engine.translate(plainSegment(source), 'best').spans.flatMap(({ correction }) => correction?.target ?? []);
  return { engine, confirm, wordsOf };
}

describe('a correction', { timeout: 120_000 }, () => {
  test('is taken up with its article and in its other forms, and leaves another sense alone', async () => {
    await atEachStage(await corrected(), async (memory) => {
      expect(await textOf(memory, 'Close the valve slowly.')).toMatch(/^Fermez (lentement )?le robinet/);
      expect(await textOf(memory, 'Clean the valves.')).toBe('Nettoyez les robinets.');
      expect(await textOf(memory, 'Replace the handle of the valve.')).toBe('Remplacez la poignée du robinet.');
      expect(await textOf(memory, 'Replace the heart valve.')).toBe('Remplacez la valvule cardiaque.');
      expect(await correctionsIn(memory, 'Clean the valve.')).toMatchObject([
        { text: ' robinet', examples: [NEW], correction: { source: 'valve', target: 'robinet', was: 'vanne' } },
      ]);
    });
  });

  test('counts only where its collection does', async () => {
    const memory = await corrected({ collection: 'Acme' });
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez le robinet.');
    withStore(memory.path, ({ collections }) => collections.update(2, { enabled: false }));
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la vanne.');
  });

  test('counts only in the direction in which it was made', async () => {
    const memory = await open(memoryFile(WORKSHOP));
    await memory.confirm('Vérifiez la vanne.', 'Check the tap.', { reverse: true });
    await memory.confirm('Open the hatch.', 'Ouvrez le filtre.');
    expect(await textOf(memory, 'Nettoyez la vanne.', { reverse: true })).toBe('Clean the tap.');
    expect(await correctionsIn(memory, 'Remplacez le filtre.', { reverse: true })).toEqual([]);
  });

  test('gives way to a later one, and ends when the usual word is confirmed again', async () => {
    const memory = await corrected();
    await memory.confirm('Open the valve.', 'Ouvrez le clapet.');
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez le clapet.');
    await memory.confirm('Close the valve slowly.', 'Fermez lentement la vanne.');
    expect(await correctionsIn(memory, 'Clean the valve.')).toEqual([]);
  });

  test.each([
    ['a rephrasing', 'Check the handle of the valve.', 'Un contrôle manuel s’impose.'],
    ['another sense', 'Clean the heart valve.', 'Nettoyez la valvule cardiaque.'],
    ['a word that was left out', 'Check the valve.', 'Vérifiez-la.'],
  ])('is not read into %s', async (_, source, target) => {
    const memory = await open(memoryFile(WORKSHOP));
    await memory.confirm(source, target);
    expect(await correctionsIn(memory, 'Clean the valve.')).toEqual([]);
  });

  test('may be a phrase, and gives way to a term', async () => {
    const memory = await open(memoryFile(WORKSHOP));
    await memory.confirm('Check the valve.', 'Vérifiez la soupape de sûreté.');
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la soupape de sûreté.');
    withStore(memory.path, ({ terms }) => terms.add({ source: 'valve', target: 'vanne', status: 'approved' }));
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la vanne.');
  });

  test('can be withdrawn and put back, and goes with its example', async () => {
    const memory = await corrected();
    const words = { source: 'valve', target: 'robinet' };
    withStore(memory.path, ({ handwork }) => handwork.setWithdrawn(NEW, words, true));
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la vanne.');
    withStore(memory.path, ({ handwork }) => handwork.setWithdrawn(NEW, words, false));
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez le robinet.');
    withStore(memory.path, ({ examples }) => examples.delete(NEW));
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez la vanne.');
  });

  test('leaves none of its words once its example is erased', () => {
    const path = memoryFile(WORKSHOP);
    withStore(path, ({ examples, handwork, bin, erasures }) => {
      examples.add(pair(...CORRECTED), { confirmed: 'forward' });
      handwork.setWithdrawn(NEW, { source: 'valve', target: 'robinet' }, true);
      examples.delete(NEW);
      bin.empty();
      erasures.scrub();
    });
    expect(readFileSync(path).includes('robinet')).toBe(false);
  });

  test('is plain from the offer, even where the memory has the word beside other sources', async () => {
    const memory = await open(memoryFile(WORKSHOP));
    expect(await textOf(memory, 'Check the valve.')).toBe('Vérifiez la vanne.');
    await memory.confirm('Check the valve.', 'Vérifiez la porte.');
    await atEachStage(memory, async (each) => {
      expect(await each.translate('Clean the valve.')).toMatchObject({
        target: { text: 'Nettoyez la porte.' },
        warnings: [],
      });
      expect(await textOf(each, 'Clean the door.')).toBe('Nettoyez la porte.');
    });
    withStore(memory.path, ({ handwork }) => expect(handwork.of().get(NEW)?.offered).toBe('Vérifiez la vanne.'));
  });

  test('is named beside a translation that keeps the old word', async () => {
    const memory = await corrected();
    expect(await memory.translate('Close the valves.')).toMatchObject({
      target: { text: 'Fermez les vannes.' },
      warnings: ['You have corrected “vannes” to “robinet”.'],
    });
    expect((await memory.translate('Check the heart valve.')).warnings).toEqual([]);
    expect(await textOf(memory, 'Clean the valve.', { engine: 'ebmt' })).toBe('Nettoyez le robinet.');
    const blind = await memory.translate('Clean the valve.', { engine: 'smt' });
    expect(blind.warnings).toEqual(['You have corrected “vanne” to “robinet”.']);
  });

  test('is found where its word occurs twice', async () => {
    const memory = await open(memoryFile(WORKSHOP));
    const source = 'Close the valve, and open the valve slowly.';
    await memory.translate(source);
    await memory.confirm(source, 'Fermez le robinet, et ouvrez lentement le robinet.');
    expect(await textOf(memory, 'Clean the valve.')).toBe('Nettoyez le robinet.');
  });

  test('lapses if it was read from free wording and nothing bears it out, and stays if it was plain', async () => {
    const { confirm, wordsOf } = await translator();
    confirm('Check the valve.', 'Vérifiez le robinet.');
    confirm('Replace the door slowly.', 'Remplacez très doucement ensuite la trappe.');
    expect([wordsOf('Clean the valve.'), wordsOf('Clean the door.')]).toEqual([['robinet'], ['trappe']]);
    for (let count = 0; count < 31; count++) confirm(`${count} V`, `${count} V`);
    expect([wordsOf('Clean the valve.'), wordsOf('Clean the door.')]).toEqual([['robinet'], []]);
  });

  test('is warned of and not typed ahead while it rests on the free wording of one sentence', async () => {
    const { engine, confirm } = await translator();
    const later = plainSegment('Clean the door.');
    const state = () => [
      engine.translate(plainSegment('Close the door.'), 'best').warnings,
      engine.continueTyping(plainSegment('Close the door.'), 'Fermez ').text,
      engine.translate(plainSegment('Open the door.'), 'best').warnings,
    ];
    confirm('Replace the door slowly.', 'Remplacez très doucement ensuite la trappe.');
    expect(state()).toEqual([
      ['Check “trappe” for “door”. It is read from one sentence of yours, and the memory has “porte”.'],
      'la porte.',
      [],
    ]);
    expect(engine.translate(later, 'best').confidence).toBeLessThanOrEqual(0.5);
    confirm(later.text, 'Nettoyez la trappe.');
    expect(state()).toEqual([[], 'la trappe.', ['You have corrected “porte” to “trappe”.']]);
  });

  test('of a word of grammar is made only by a plain change', async () => {
    const { engine, confirm, wordsOf } = await translator(
      pairsOf(`
        Clean between the doors. | Nettoyez entre les portes.
        Check between the filters. | Vérifiez entre les filtres.
        Open the door between the filters. | Ouvrez la porte entre les filtres.
        Replace the filter between the doors. | Remplacez le filtre entre les portes.
      `),
    );
    const later = 'Clean the tank between the valves.';
    const free = exampleOf(1000, ['Close the door between the valves.', 'Fermez soigneusement la porte des vannes.']);
    engine.add({ ...free, handwork: { order: 0, confirmed: true } });
    expect(wordsOf(later)).toEqual([]);
    confirm('Check between the doors.', 'Vérifiez parmi les portes.');
    expect(wordsOf(later)).toEqual(['parmi']);
  });

  test('gives one new word to no more than one source word', async () => {
    const { confirm, wordsOf } = await translator();
    confirm('Clean the door of the filter.', 'Nettoyez la trappe.');
    expect([...wordsOf('Close the door.'), ...wordsOf('Close the filter.')].length).toBeLessThan(2);
  });

  test('carries no number into other sentences', async () => {
    const { engine, confirm } = await translator();
    confirm('Check the valve.', 'Vérifiez le robinet 3 voies.');
    expect(engine.translate(plainSegment('Clean the valve.'), 'best').target.text).not.toMatch(/[\d⟨]/);
  });

  test('never turns a number into another', async () => {
    const { confirm, wordsOf } = await translator(
      pairsOf(`
        Clean two doors. | Nettoyez deux portes.
        Check two filters. | Vérifiez deux filtres.
        Replace two valves. | Remplacez deux vannes.
      `),
    );
    confirm('Check two doors.', 'Vérifiez trois portes.');
    expect(wordsOf('Clean two filters.')).toEqual([]);
  });

  test('follows each word that is put in the place of the last', async () => {
    const { confirm, wordsOf } = await translator();
    for (const [source, target, word] of [
      ['Check the valve.', 'Vérifiez le', 'robinet'],
      ['Open the valve.', 'Ouvrez le', 'clapet'],
      ['Clean the valve.', 'Nettoyez le', 'purgeur'],
    ]) {
      confirm(source, `${target} ${word}.`);
      expect(wordsOf('Replace the handle of the valve.')).toEqual([word]);
    }
  });

  test('is not read into a word that takes in a negation', async () => {
    const { confirm, wordsOf } = await translator();
    confirm('The valve is not hot.', 'La vanne est tiède.');
    expect(wordsOf('The tank is hot.')).toEqual([]);
    confirm('The filter is not hot without the door.', 'Le filtre est inactif sans la porte.');
    expect(wordsOf('The tank is hot.')).toEqual([]);
    confirm('The door is hot.', 'La porte est brûlante.');
    expect(wordsOf('The tank is hot.')).toEqual(['brûlante']);
  });

  test('keeps no words of an erased example in the offer that it was made from', async () => {
    const memory = await open(memoryFile([...WORKSHOP, ['Check the zorblax.', 'Vérifiez le quuxage.']]));
    expect(await textOf(memory, 'Clean the zorblax.')).toContain('quuxage');
    await memory.confirm('Clean the zorblax.', 'Nettoyez le machin.');
    await memory.close();
    withStore(memory.path, ({ examples, bin, erasures }) => {
      examples.delete(NEW);
      bin.empty();
      erasures.scrub();
    });
    expect(readFileSync(memory.path).includes('quuxage')).toBe(false);
  });

  test('is learned by translate --learn', () => {
    const references = temporaryFolder().file('references.fr');
    writeFileSync(references, `${CORRECTED[1]}\n\n`);
    const input = `${CORRECTED[0]}\nClean the valves.\n`;
    const { stdout } = exempla(['translate', memoryFile(WORKSHOP), '--learn', references], { input });
    expect(stdout).toBe('Vérifiez la vanne.\nNettoyez les robinets.\n');
  });
});
