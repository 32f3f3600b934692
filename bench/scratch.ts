import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure } from './command.ts';
import { dataLines } from './data.ts';

/** A temporary folder for a suite that runs commands. */
export class Scratch {
  private readonly folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));

  file(name: string, lines: readonly string[]): string {
    const path = join(this.folder, name);
    writeFileSync(path, `${lines.join('\n')}\n`);
    return path;
  }

  /** An English-French memory of these lines. */
  memory(name: string, [sources, targets]: readonly string[][]): string {
    const path = join(this.folder, `${name}.exempla`);
    const files = [this.file(`${name}.en`, sources), this.file(`${name}.fr`, targets)];
    measure('import', path, '--parallel', ...files, '--from', 'en', '--to', 'fr');
    return path;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}

/** The English and the French lines of the first training pairs of a data set. */
export function firstPairs(set: string, count: number): string[][] {
  return ['en', 'fr'].map((side) => dataLines(`${set}/train.${side}.gz`).slice(0, count));
}
