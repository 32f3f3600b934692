// Holds the layers of docs/architecture.md. Imports of types count like any others.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Each child of these folders must be listed, and may import only those before it. */
const ORDERS: Record<string, string> = {
  'src-main': 'engine store formats background memory workbench worker library library.ts server cli desktop',
  'src-main/engine':
    'base text corpus alignment lm neural metrics models decoding methods translator lookup proofing curation',
};

/** The folders whose children must not import each other in a circle: each layer, and all folders of the engine. */
const WITHOUT_CIRCLES = /^src-main\/([^/]+|engine\/.+)$/;

const HOSTS = /^src-main\/(server|cli|desktop)\//;

/** What else is ruled out: the importing file, the file or package that it imports, and why. */
const BARRED: [RegExp, RegExp, string][] = [
  [/^src-shared/, /^src-(main|renderer)/, 'The shared model depends on neither side.'],
  [/^src-main/, /^src-renderer/, 'The screens are reached only through the server.'],
  [/^src-renderer\/(?!api\/client\.ts)/, /^src-main/, 'The screens import from src-shared alone.'],
  [/^src-(main\/engine|shared|renderer)/, /^node:/, 'This code is pure: it touches no file, thread or database.'],
  [/^src-main\/store/, /^src-main\/engine/, 'The store knows nothing of the engine.'],
  [/^src-main\/formats/, /^src-main\/store/, 'The formats know nothing of the store.'],
  [HOSTS, /^src-main\/(?!library\.ts|server|cli|desktop)/, 'A host comes in through library.ts alone.'],
  [/^src-main\/desktop/, /^src-main\/cli/, 'The desktop shell only shows the server.'],
  [/^(?!src-main\/desktop)/, /^electron(\/|$)/, 'Only src-main/desktop imports electron.'],
  [/^(?!src-main\/store)/, /^better-sqlite3/, 'Only src-main/store imports the SQLite driver.'],
];

/** The files and packages that a source file imports, or exports from. */
function importsOf(file: string): string[] {
  const found = readFileSync(file, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\(\s*)'([^'\s]+)'/gm);
  return Array.from(found, ([, name]) => (name.startsWith('.') ? posix.join(posix.dirname(file), name) : name));
}

/** The deepest folder that holds both paths, and its two children that lead to them. */
function siblingsOf(one: string, other: string): [folder: string, from: string, to: string] {
  const [from, to] = [one.split('/'), other.split('/')];
  const depth = from.findIndex((name, at) => name !== to[at]);
  return [from.slice(0, depth).join('/'), from[depth], to[depth]];
}

/** For each file or folder, the siblings that it imports, each with one import that shows it. */
const links = new Map<string, Map<string, string>>();

/** The imports that lead from one sibling to another, if any do. */
function pathBetween(from: string, to: string, seen = new Set<string>()): string[] | undefined {
  if (from === to) return [];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const [next, line] of links.get(from) ?? []) {
    const rest = pathBetween(next, to, seen);
    if (rest) return [line, ...rest];
  }
  return undefined;
}

function* faultsIn(file: string): Generator<string> {
  for (const [folder, order] of Object.entries(ORDERS)) {
    const child = file.startsWith(`${folder}/`) && file.slice(folder.length + 1).split('/')[0];
    if (child && !order.split(' ').includes(child)) yield `${file} has no place in the order of ${folder}.`;
  }
  if (HOSTS.test(file) && /\.store\b/.test(readFileSync(file, 'utf8')))
    yield `${file} uses the store of a memory. Give the memory an operation in library/app-memory.ts.`;
  for (const imported of importsOf(file)) {
    const line = `${file} imports ${imported}`;
    for (const [from, to, reason] of BARRED) if (from.test(file) && to.test(imported)) yield `${line}. ${reason}`;
    const [folder, from, to] = siblingsOf(file, imported);
    const order = ORDERS[folder]?.split(' ') ?? [];
    if (order.indexOf(to) > order.indexOf(from)) yield `${line}, but ${to} comes after ${from}: ${order.join(', ')}.`;
    const [importer, sibling] = [`${folder}/${from}`, `${folder}/${to}`];
    if (order.length > 0 || !WITHOUT_CIRCLES.test(folder) || links.get(importer)?.has(sibling)) continue;
    const back = pathBetween(sibling, importer);
    if (back) yield [`${from} and ${to} in ${folder} import each other in a circle:`, line, ...back].join('\n  ');
    links.set(importer, (links.get(importer) ?? new Map()).set(sibling, line));
  }
}

const faults = ['src-main', 'src-shared', 'src-renderer']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path}`.replaceAll('\\', '/')))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => [...faultsIn(file)]);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
