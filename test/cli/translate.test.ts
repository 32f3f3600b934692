import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cliPath, exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { fixturePairs, memoryFile } from '../support/memories.ts';

const doctor = fixturePairs('doctor-es');
const NEW = 'The doctor treated the child.';

describe('exempla translate', () => {
  test('trains by itself and gives one line for each line, the same on any number of threads', () => {
    const path = memoryFile([...doctor, ['Two lines', 'Dos\nlíneas']]);
    const lines = [NEW, '', 'Two lines', 'the child '.repeat(250), ...doctor.map(([source]) => source)];
    const input = `${lines.join('\r\n')}\r\n`.repeat(3);
    const one = exempla(['translate', path, '--threads', '1'], { input });
    expect(one.status).toBe(0);
    expect(one.lines).toHaveLength(3 * lines.length);
    expect(one.lines.slice(0, 3)).toEqual(['El médico trató al niño.', '', 'Dos líneas']);
    expect(exempla(['translate', path, '--threads', '2'], { input }).stdout).toBe(one.stdout);
  });

  test('keeps the blank lines at the end of a redirected file', () => {
    const input = openSync(temporaryFolder().file('in.en', `${doctor[0][0]}\n\n\n`), 'r');
    onTestFinished(() => closeSync(input));
    const args = [cliPath, 'translate', memoryFile(doctor), '--engine=tm'];
    expect(String(execFileSync(process.execPath, args, { stdio: [input] }))).toBe(`${doctor[0][1]}\n\n\n`);
  });

  test('lets none of Unicode’s line breaks into a line of output', () => {
    const stored = 'a\u2028b\u2029c\x85d\ve\ff';
    const path = memoryFile([['Lines', stored]]);
    expect(exempla(['translate', path, '--engine=tm'], { input: 'Lines' }).stdout).toBe('a b c d e f\n');
    const [json] = exempla(['translate', path, '--engine=tm', '--json'], { input: 'Lines' }).lines;
    expect(json).toMatch(/^[ -~]+$/);
    expect(JSON.parse(json).target).toBe(stored);
  });

  test('answers from an empty memory', () => {
    expect(exempla(['translate', memoryFile([])], { input: 'Hello there\n' }).lines).toEqual(['Hello there']);
  });

  test('gives spans that join up to the target', () => {
    const { lines } = exempla(['translate', memoryFile(doctor), '--engine', 'ebmt', '--json'], { input: NEW });
    const { source, target, spans } = JSON.parse(lines[0]);
    expect([source, spans.map(({ text }) => text).join('')]).toEqual([NEW, target]);
    expect(spans[0]).toMatchObject({ origin: 'example', examples: expect.arrayContaining([1]) });
  });

  test.each(['1', '2'])('answers each line before the next has come, on %s threads', async (threads) => {
    const child = spawn(process.execPath, [
      cliPath,
      'translate',
      memoryFile(doctor),
      '--engine=tm',
      '--threads',
      threads,
    ]);
    onTestFinished(() => void child.kill());
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const [source, target] of doctor) {
      child.stdin.write(`${source}\n`);
      expect((await answers.next()).value).toBe(target);
    }
    child.stdin.end();
    expect((await once(child, 'exit'))[0]).toBe(0);
  });

  test('learns each reference only after its line, and leaves the memory as it was', () => {
    const path = memoryFile(doctor);
    const before = readFileSync(path);
    const reference = temporaryFolder().file('reference.es', 'La enfermera durmió.\n\nOtra cosa.\n');
    const { lines } = exempla(['translate', path, '--learn', reference], {
      input: 'The nurse slept.\n\nThe nurse slept.\n',
    });
    expect(lines).toEqual([expect.stringContaining('nurse'), '', 'La enfermera durmió.']);
    expect(readFileSync(path).equals(before)).toBe(true);

    const short = exempla(['translate', path, '--learn', reference], { input: 'The nurse slept.\n' });
    expect([short.status, short.stderr]).toEqual([1, expect.stringContaining('has 3 lines, but the input has 1')]);
  });

  test('stops at a line that is too long, after the lines before it', () => {
    const input = `${doctor[0][0]}\n${'x'.repeat(50_001)}\n`;
    const { status, lines, stderr } = exempla(['translate', memoryFile(doctor), '--engine=tm', '--threads=2'], {
      input,
    });
    expect([status, lines, stderr]).toEqual([
      1,
      [doctor[0][1]],
      expect.stringContaining('line 2 is longer than 50,000'),
    ]);
  });

  test('tells wrong usage from a missing memory', () => {
    expect(exempla(['translate', 'none.exempla', '--engine', 'neural']).status).toBe(2);
    expect(exempla(['translate', 'none.exempla'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no memory'),
    });
  });
});
