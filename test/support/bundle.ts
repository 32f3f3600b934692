// Threads, commands and the browser run the bundle in `out/`, not the sources. This global setup of Vitest and Playwright
// builds it first, unless it was built from the very files that are here.

import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** The files and folders of the checkout that a build may read. */
const INPUT = /^(src-.*|resources|scripts|electron\.vite\.config\.ts|(package|tsconfig).*\.json)$/;

/** Every build empties these folders, so a stamp never outlasts the build that it describes. */
const STAMPS = ['out/main/.inputs', 'out/renderer/.inputs'];

function digestOfInputs(root: string) {
  const hash = createHash('sha256');
  const add = (name: string) => {
    const path = join(root, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const child of readdirSync(path).sort()) add(join(name, child));
    else if (stats) hash.update(`${name}\0${stats.size}\0`).update(readFileSync(path));
  };
  for (const name of readdirSync(root).sort()) if (INPUT.test(name)) add(name);
  return hash.digest('hex');
}

function runBuild(root: string) {
  // Vitest sets NODE_ENV to `test`, and its reporters own the standard output.
  execSync('npm run --silent build', { cwd: root, env: { ...process.env, NODE_ENV: 'production' }, stdio: [0, 2, 2] });
}

export function buildIfStale(root = CHECKOUT, build = runBuild) {
  const digest = digestOfInputs(root);
  const stamps = STAMPS.map((name) => join(root, name));
  if (stamps.every((path) => existsSync(path) && readFileSync(path, 'utf8') === digest)) return;
  build(root);
  for (const path of stamps) writeFileSync(path, digest);
}

/** Only Vitest has `onTestsRerun`, which it calls in watch mode. */
export default function setup(runner: { onTestsRerun?: (callback: () => void) => void }) {
  buildIfStale();
  runner.onTestsRerun?.(() => buildIfStale());
}
