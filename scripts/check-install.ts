// Checks that an installed `exempla` imports, translates and serves the app. The argument is the path of the command.
// The steps are chosen to load each thing that a package could lack: workers, SQLite, WebAssembly, pages, the sample.
import { deepEqual, equal, match, ok } from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import manifest from '#package' with { type: 'json' };

const PAIRS = [
  'Open the valve slowly.\tOuvrez la vanne lentement.',
  'Close the valve.\tFermez la vanne.',
  'Open the door.\tOuvrez la porte.',
  'Clean the hatch.\tNettoyez la trappe.',
  'Clean the door.\tNettoyez la porte.',
];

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
  await checkServer();
  console.log(`The installed command imports, translates and serves on Node ${process.version}.`);
} finally {
  rmSync(cwd, { recursive: true });
}
