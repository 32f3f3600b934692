// Checks that an installed `exempla` imports, translates and serves the app, and that a TypeScript program compiles and
// runs against the library. The argument is the path of the command.
// The steps are chosen to load each thing that a package could lack: workers, SQLite, WebAssembly, pages, the sample.

import { deepEqual, equal, match, ok } from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import manifest from '#package' with { type: 'json' };

const PAIRS = [
  'Open the valve slowly.\tOuvrez la vanne lentement.',
  'Close the valve.\tFermez la vanne.',
  'Open the door.\tOuvrez la porte.',
  'Clean the hatch.\tNettoyez la trappe.',
  'Clean the door.\tNettoyez la porte.',
];

const PROGRAM = `
import { createMemory, type Match, openMemory, type Progress, score, UserError } from 'exempla';

const created = await createMemory('third.exempla', { source: 'en', target: 'fr' });
const stages: string[] = [];
await created.import('pairs.tmx', { onProgress: ({ stage }: Progress) => stages.push(stage) });
await created.close();

const memory = await openMemory('third.exempla');
const text: string = (await memory.translate('Open the hatch slowly.')).target.text;
const matches: Match[][] = [];
for await (const found of memory.matchAll(['Close the door.'], { top: 1 })) matches.push(found);
// @ts-expect-error The types know the engines.
const refusal = await memory.translate('Stop.', { engine: 'neural' }).catch((error: unknown) => error);
await memory.close();
const { bleu } = await score([text], [text]);
console.log(JSON.stringify([stages[0], text, matches[0].length, refusal instanceof UserError, Math.round(bleu.score)]));
`;

const command = resolve(process.argv[2]);
const cwd = mkdtempSync(join(tmpdir(), 'exempla-'));
const timeout = 120_000;

function exempla(args: string, input = ''): string {
  return execFileSync(command, args.split(' '), { cwd, input, timeout, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function checkCommands(): void {
  equal(exempla('--version'), manifest.version);
  writeFileSync(join(cwd, 'pairs.tsv'), PAIRS.join('\n'));
  exempla('import first.exempla pairs.tsv --from en --to fr');
  for (const file of ['pairs.tmx', 'pairs.xlsx']) exempla(`export first.exempla ${file}`);
  const { added, merged } = JSON.parse(exempla('import second.exempla pairs.tmx pairs.xlsx --json'));
  deepEqual([added, merged], [PAIRS.length, PAIRS.length]);
  equal(exempla('translate second.exempla --threads 2', 'Open the hatch slowly.'), 'Ouvrez la trappe lentement.');
  writeFileSync(join(cwd, 'en.md'), '# Close the door.\n');
  exempla('translate second.exempla en.md -o fr.md');
  equal(readFileSync(join(cwd, 'fr.md'), 'utf8'), '# Fermez la porte.\n');
}

/** The program sees the installed package alone, so a type that leans on one of our own tools fails to compile. */
function checkLibrary(): void {
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(dirname(realpathSync(command)), '..', '..'), join(cwd, 'node_modules', 'exempla'));
  writeFileSync(join(cwd, 'program.mts'), PROGRAM);
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  const flags = '--strict --skipLibCheck false --module nodenext --target es2022'.split(' ');
  execFileSync(process.execPath, [compiler, ...flags, 'program.mts'], { cwd, timeout, stdio: 'inherit' });
  const printed = execFileSync(process.execPath, ['program.mjs'], { cwd, timeout, encoding: 'utf8' });
  deepEqual(JSON.parse(printed), ['Importing', 'Ouvrez la trappe lentement.', 1, true, 100]);
}

async function checkApp({ origin, searchParams }: URL): Promise<void> {
  const ask = async (path: string, { headers, ...request }: RequestInit = {}): Promise<string> => {
    const authorised = { ...headers, Authorization: `Bearer ${searchParams.get('token')}` };
    const response = await fetch(new URL(path, origin), { ...request, headers: authorised });
    const text = await response.text();
    ok(response.ok, `${path} gave ${response.status}: ${text}`);
    return text;
  };
  const script = /<script[^>]* src="(.+?)"/.exec(await ask('/'));
  ok(script, 'The page has no script.');
  match(await ask(script[1]), /Exempla/);
  equal(JSON.parse(await ask('/api/memory')).name, 'Sample');

  const dictionary = new FormData();
  dictionary.append('file', new Blob(['SET UTF-8\nTRY e\n']), 'fr.aff');
  dictionary.append('file', new Blob(['1\nmerlan\n']), 'fr.dic');
  await ask('/api/spelling/dictionaries?language=fr', { method: 'POST', body: dictionary });
  const json = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  equal(await ask('/api/spelling/corrections', { ...json, body: '{"word": "mrlan"}' }), '["merlan"]');
}

async function checkServer(): Promise<void> {
  const server = spawn(command, ['serve', '--dir', 'memories'], { cwd, timeout, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    await checkApp(new URL(address));
  } finally {
    server.kill();
    await exited;
  }
  equal(server.exitCode, 0);
}

try {
  checkCommands();
  checkLibrary();
  await checkServer();
  console.log(`The installed command and library work on Node ${process.version}.`);
} finally {
  rmSync(cwd, { recursive: true });
}
