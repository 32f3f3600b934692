import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { inForeground, type MemoryRunner } from '../src-main/background/memory-runner.ts';
import { askDirectly } from '../src-main/memory/engines/calls.ts';
import { prepareEngine } from '../src-main/memory/engines/prepare.ts';
import { createEngine } from '../src-main/memory/engines/update.ts';
import { trainMemory } from '../src-main/memory/models/training.ts';
import { Memory } from '../src-main/store/memory.ts';
import { translateFile } from '../src-main/workbench/translate-file.ts';
import { plainSegment } from '../src-shared/segment.ts';
import { exempla } from './support/cli.ts';
import { pair } from './support/memories.ts';
import { partsOf } from './support/office.ts';
import { hasShared, sharedPath } from './support/shared.ts';

/** See the README beside the cases. */
interface Case {
  name: string;
  kind: string;
  from: string;
  to: string;
  memory: string[][] | 'sample' | 'legal';
  terms?: string[][];
  command: 'translate-line' | 'match' | 'translate-document';
  input?: string;
  file?: string;
  args?: string[];
  checked_in?: string;
  expected: { equals?: string; contains?: string[]; not_contains?: string[]; regex?: string[]; min_score?: number };
}

const fixture = (name: string) => fileURLToPath(new URL(`./fixtures/translation-cases/${name}`, import.meta.url));
const cases: Case[] = JSON.parse(readFileSync(fixture('cases.json'), 'utf8'));
const linesOf = (bytes: Buffer) => bytes.toString().trimEnd().split('\n');

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function pairsOf({ memory }: Case) {
  if (memory === 'sample')
    return linesOf(readFileSync(fixture('sample.tsv')))
      .slice(1)
      .map((line) => line.split('\t'));
  if (memory !== 'legal') return memory;
  const side = (language: string) => linesOf(gunzipSync(readFileSync(sharedPath(`data/legal/train.${language}.gz`))));
  const targets = side('fr');
  return side('en').map((source, line) => [source, targets[line]]);
}

const paths = new Map<string, string>();

/** Each distinct memory is trained once, and is not tuned. A case's terms last as long as its work. */
function withMemoryOf<Result>(one: Case, work: (runner: MemoryRunner) => Promise<Result>) {
  const key = JSON.stringify([one.from, one.to, one.memory, one.memory === 'legal' || one.terms]);
  const isNew = !paths.has(key);
  const path = paths.get(key) ?? join(folder, `${paths.size}.exempla`);
  if (isNew) {
    const memory = Memory.create(path, { source: one.from, target: one.to });
    memory.write(() => pairsOf(one).map(([source, target]) => memory.examples.add(pair(source, target))));
    memory.close();
    paths.set(key, path);
  }
  return inForeground(path, { threads: 1 }, (runner) =>
    runner.withMemory(async (memory) => {
      const terms = (one.terms ?? []).map(([source, target]) =>
        memory.terms.add({ source, target, status: 'approved' }),
      );
      try {
        // The bundle trains a large memory several times as fast as the sources do under the test runner.
        if (isNew && one.memory === 'legal') expect(exempla(['train', path, '--no-tune']).status).toBe(0);
        else if (isNew) await trainMemory({}, runner);
        return await work(runner);
      } finally {
        for (const { id } of terms) memory.terms.delete(id);
      }
    }),
  );
}

async function translatedDocument({ file = '', args = [], checked_in }: Case, runner: MemoryRunner) {
  const { min } = parseArgs({ args, options: { min: { type: 'string' } } }).values;
  const output = join(folder, file);
  await translateFile(
    { input: fixture(file), output, direction: 'forward', min: min ? Number(min) : undefined },
    runner,
  );
  if (!checked_in) return readFileSync(output, 'utf8');
  const parts = partsOf(readFileSync(output));
  return parts[checked_in] + (parts['xl/sharedStrings.xml'] ?? '');
}

async function outcome(one: Case, runner: MemoryRunner): Promise<{ text: string; score?: number }> {
  if (one.command === 'translate-document') return { text: await translatedDocument(one, runner) };
  const ask = askDirectly(createEngine(await prepareEngine('models', runner)));
  const source = plainSegment(one.input ?? '');
  if (one.command === 'translate-line') return (await ask('translate', source, 'best')).target;
  const [best] = await ask('match', source, { min: 50, top: 5 });
  return { text: best?.target.text ?? '', score: best?.score };
}

/** A pattern may start with its flags, as in `(?i)`. */
function regexOf(pattern: string) {
  const [head = '', flags] = /^\(\?([is]+)\)/.exec(pattern) ?? [];
  return new RegExp(pattern.slice(head.length), flags);
}

/** What is wrong with a case's outcome, if anything is. */
async function faultsOf(one: Case) {
  const { text, score = 0 } = await withMemoryOf(one, (runner) => outcome(one, runner));
  const { equals, contains = [], not_contains = [], regex = [], min_score = 0 } = one.expected;
  return [
    ...(equals === undefined || text === equals ? [] : [`is not ${equals}`]),
    ...contains.filter((part) => !text.includes(part)).map((part) => `lacks ${part}`),
    ...not_contains.filter((part) => text.includes(part)).map((part) => `has ${part}`),
    ...regex.filter((pattern) => !regexOf(pattern).test(text)).map((pattern) => `does not match ${pattern}`),
    ...(score >= min_score ? [] : [`scores ${score}, under ${min_score}`]),
  ].map((fault) => `${one.name}: "${text}" ${fault}`);
}

const canRun = ({ memory }: Case) => hasShared || memory !== 'legal';

describe.each([...new Set(cases.map(({ kind }) => kind))])('%s', (kind) => {
  const ofKind = cases.filter((one) => one.kind === kind);
  for (const one of ofKind) it.skipIf(!canRun(one))(one.name, async () => expect(await faultsOf(one)).toEqual([]));
});
