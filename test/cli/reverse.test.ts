import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { storedWeights } from '../../src-main/memory/models/settings.ts';
import { exempla } from '../support/cli.ts';
import { MANUAL } from '../support/engine.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';

const backwards = (args, input) => exempla([...args, '--reverse', '--threads', '1'], { input });

test('--reverse matches, tunes, translates, learns and evaluates the other way, and leaves the usual way alone', () => {
  const path = memoryFile(MANUAL);
  const { file } = temporaryFolder();
  const [french, english] = [file('fr', 'Nettoyez le réservoir.\n'), file('en', 'Clean the tank.\n')];

  expect(JSON.parse(backwards(['match', path, '--top', '1'], 'Fermez la vanne.\n').stdout)).toEqual([
    { id: 1, score: 100, source: 'Fermez la vanne.', target: 'Close the valve.' },
  ]);

  expect(backwards(['train', path, '--engine', 'smt', '--tune', french, english]).stdout).toContain('Tuned smt');
  const tuned = (direction) => withStore(path, (memory) => Object.keys(storedWeights(memory, direction)));
  expect([tuned('forward'), tuned('reverse')]).toEqual([[], ['smt']]);

  const references = file('references', 'Clean the tank.\nGood night.\nGood night.\n');
  const learned = backwards(
    ['translate', path, '--learn', references],
    'Nettoyez le réservoir.\nBonne nuit.\nBonne nuit.\n',
  );
  expect(learned.lines).toEqual(['Clean the tank.', 'Bonne nuit.', 'Good night.']);

  const { segments } = JSON.parse(backwards(['evaluate', path, '--engine', 'tm', '--size', '3', '--json']).stdout);
  expect(segments.map(({ source, references }) => [references[0], source])).toEqual(
    segments.map(({ id }) => MANUAL[id - 1]),
  );
  expect(readdirSync(`${path}.cache`)).toEqual(['reverse-index', 'reverse-models']);
});

test('--reverse takes no text for the language model', () => {
  expect(backwards(['train', 'a.exempla', '--lm-text', 'a.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot go with --reverse'),
  });
});
