import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { fixturePairs, manyPairs, memoryFile } from '../support/memories.ts';

describe('exempla evaluate', () => {
  test('reports on a held-out tenth of the memory', () => {
    const { status, stdout } = exempla(['evaluate', memoryFile(manyPairs(30)), '--engine', 'tm', 'best']);
    expect(status).toBe(0);
    expect(stdout).toContain('Held-out segments: 3. Examples to draw on: 27.');
    expect(stdout).toMatch(/^best +100\.0 \(100\.0-100\.0\)/m);
    expect(stdout).toMatch(/^best - tm +\+\d/m);
    expect(stdout).toMatch(/^95-99 +3 /m);
  });

  test('scores another system line by line, and counts its faults', () => {
    const { file } = temporaryFolder();
    const test = [file('t.en', 'Do not wait.\n\nStop.\n'), file('t.fr', 'N’attendez pas.\n\nArrêtez.\n')];
    const evaluate = (...args) => exempla(['evaluate', memoryFile(manyPairs(3)), '--engine', 'tm', ...args]);
    const system = ['--system', `agency=${file('agency.fr', 'Attendez.\r\nJunk\r\nArrêtez.')}`];
    const { segments, faults } = JSON.parse(evaluate('--test', ...test, ...system, '--json').stdout);
    expect(segments.map(({ translations }) => translations[1].text)).toEqual(['Attendez.', 'Arrêtez.']);
    expect(faults.agency).toEqual({ negation: 1, numbers: 0, terms: 0, placeholders: 0, untranslated: 0 });
    expect(evaluate(...system).stderr).toContain('--system needs --test');
  });

  test('takes test files, and gives the segments as JSON and as a table', () => {
    const { file } = temporaryFolder();
    const test = [file('test.en', 'The doctor treated the child.\n\n'), file('test.es', 'El médico trató al niño.')];
    const path = memoryFile(fixturePairs('doctor-es'));
    const { stdout } = exempla([
      'evaluate',
      path,
      '--test',
      ...test,
      '--engine',
      'best',
      '--json',
      '-o',
      file('out.CSV'),
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      heldOut: false,
      examples: 4,
      engines: [{ engine: 'best', scores: { ter: { value: 0 } } }],
      segments: [{ match: 80, translations: [{ text: 'El médico trató al niño.' }] }],
    });
    expect(readFileSync(file('out.CSV'), 'utf8')).toContain(',80,The doctor treated the child.,');
  });

  test('refuses files of different lengths, and wrong usage', () => {
    const { file } = temporaryFolder();
    const [two, one] = [file('two.en', 'a\nb\n'), file('one.fr', 'a\n')];
    const evaluate = (...options) => exempla(['evaluate', file('none.exempla'), ...options]);
    expect(evaluate('--test', two, one)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has 2 lines, but'),
    });
    expect(evaluate('--test', two).status).toBe(2);
    expect(evaluate('--test', two, two, '--size', '1').status).toBe(2);
    expect(evaluate('-o', 'out.pdf').status).toBe(2);
    expect(evaluate('-o', 'nowhere/out.csv')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('does not exist'),
    });
  });
});
