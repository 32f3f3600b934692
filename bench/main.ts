import { existsSync, readdirSync } from 'node:fs';
import { dataPath } from './data.ts';
import type { Figure, Suite } from './suite.ts';

const folder = new URL('./suites/', import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

function row({ name, measured, target = '', met, peer = '' }: Figure): string {
  return `| ${name} | ${measured} | ${target}${met === false ? ' (missed)' : ''} | ${peer} |`;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!existsSync(dataPath(''))) fail(`The benchmark data is not in ${dataPath('')}: see docs/benchmarks.md.`);
for (const name of chosen) if (!known.includes(name)) fail(`No suite "${name}". The suites: ${known.join(', ')}.`);

for (const name of chosen) {
  const suite: Suite = (await import(new URL(`${name}.ts`, folder).href)).default;
  console.log(`\n## ${name}\n\n| Figure | Measured | Target | Peer |\n|---|---|---|---|`);
  for await (const figure of suite()) console.log(row(figure));
}
