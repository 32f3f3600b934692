import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { enginesDueForTuning, storedWeights, storeTuning } from '../../src-main/memory/models/settings.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { fixturePairs, manyPairs, memoryFile, pair, withStore } from '../support/memories.ts';

const doctor = fixturePairs('doctor-es');
const train = (path, ...options) => exempla(['train', path, '--threads', '1', ...options]);

describe('exempla train', () => {
  test('tunes the chosen engines on a given set, and their weights outlive the cache and a retraining', () => {
    const { file } = temporaryFolder();
    const path = memoryFile(doctor);
    const set = [file('dev.en', 'The doctor treated the child.\n'), file('dev.es', 'El médico trató al niño.\n')];
    expect(train(path, '--tune', ...set, '--engine', 'smt').lines[1]).toBe('Tuned smt on 1 segments.');
    const weights = withStore(path, storedWeights);
    expect(Object.keys(weights)).toEqual(['smt']);

    rmSync(`${path}.cache`, { recursive: true });
    expect(train(path).lines[1]).toContain('Not tuned');
    expect(withStore(path, storedWeights)).toEqual(weights);
  });

  test('gives the same models on one thread and on two', () => {
    const path = memoryFile([...doctor, ...fixturePairs('phrases-es')]);
    const [one, two] = ['1', '2'].map((threads) => {
      rmSync(`${path}.cache`, { recursive: true, force: true });
      expect(train(path, '--threads', threads).status).toBe(0);
      return readFileSync(`${path}.cache/models`);
    });
    expect(two.equals(one)).toBe(true);
  });

  test('remembers the alignment model and the extra text', () => {
    const { file } = temporaryFolder();
    const path = memoryFile(doctor);
    train(path, '--alignment', 'hmm', '--lm-text', file('more.es', 'El niño.\n\nEl médico.\n'));
    expect(train(path, '--no-tune').lines).toEqual(['Trained on 4 examples, with the alignment model "hmm".']);
    expect(withStore(path, ({ extraTexts }) => [...extraTexts.lines()])).toEqual(['El niño.', 'El médico.']);
  });

  test('keeps the extra text of two files of one name', () => {
    const { file } = temporaryFolder();
    const path = memoryFile(doctor);
    train(path, '--no-tune', '--lm-text', file('a/news.es', 'El niño.'), file('b/news.es', 'El médico.'));
    expect(withStore(path, ({ extraTexts }) => [...extraTexts.lines()])).toEqual(['El niño.', 'El médico.']);
  });

  test('changes nothing when a file is missing or the usage is wrong', () => {
    const path = memoryFile(doctor);
    const revision = () => withStore(path, (memory) => memory.revision);
    const before = revision();
    expect(train(path, '--alignment', '2', '--lm-text', 'missing.es').status).toBe(1);
    expect(train(path, '--tune', 'dev.en').status).toBe(2);
    expect(train(path, '--engine', 'tm').status).toBe(2);
    expect(train(path, '--no-tune', '--engine', 'smt').status).toBe(2);
    expect(revision()).toBe(before);
  });
});

test('tuning is due on a large memory, again once it has doubled, and never over weights from a given set', () => {
  withStore(memoryFile(manyPairs(3999)), (memory) => {
    const grow = (count) => memory.write(() => manyPairs(count).map(([s, t]) => memory.examples.add(pair(s, t))));
    expect(enginesDueForTuning(memory, 'forward')).toEqual([]);
    grow(4000);
    expect(enginesDueForTuning(memory, 'forward')).toEqual(expect.arrayContaining(['smt', 'ebmt', 'best']));

    storeTuning(memory, 'forward', ['smt'], { smt: { lm: 1 } }, false);
    storeTuning(memory, 'forward', enginesDueForTuning(memory, 'forward'), { best: { lm: 2 } }, true);
    expect(enginesDueForTuning(memory, 'forward')).toEqual([]);
    expect(storedWeights(memory)).toEqual({ smt: { lm: 1 }, best: { lm: 2 } });

    grow(8000);
    expect(enginesDueForTuning(memory, 'forward')).toEqual(expect.arrayContaining(['ebmt', 'best']));
    expect(enginesDueForTuning(memory, 'forward')).not.toContain('smt');
  });
});
