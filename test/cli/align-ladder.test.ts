import { expect, test } from 'vitest';
import { toyPairs } from '../engine/alignment/ladder/toy-language.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';

function align(...options: string[]) {
  const { file } = temporaryFolder();
  const { english, french } = toyPairs(200);
  const source = file('en', ['the black cat never eats', ...english].join('\n'));
  const target = file('fr', ['le chat noir ne mange jamais', ...french].join('\n'));
  return exempla(['align', source, target, ...options]);
}

test('a schedule picks its last model, and each iteration shows its perplexity', () => {
  const { lines, stderr } = align('--schedule', '1:4,2:2,3:1', '--direction', 'forward', '--viterbi', '--pegging');
  expect(lines[0]).toBe('0-0 1-2 2-1 3-3 3-5 4-4');
  expect(stderr.match(/perplexity \d/g)).toHaveLength(7);
  expect(stderr).toContain('Model 3, forward, iteration 1: perplexity');
});

test('one thread and two give the same links and perplexities', () => {
  const one = align('--model', '5', '--threads', '1');
  expect(one.lines).toHaveLength(201);
  expect(align('--model', '5', '--threads', '2')).toEqual(one);
});

test.each([
  [['--schedule', '1,6'], '"6" where a model should be'],
  [['--schedule', '1-2', '--model', 'hmm'], 'does not train --model hmm'],
  [['--viterbi'], '--viterbi needs'],
  [['--pegging', '--model', '2'], '--pegging needs'],
])('%j is wrong usage', (options, cause) => {
  expect(align(...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
