import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure } from '../command.ts';
import { dataPath } from '../data.ts';
import type { Figure } from '../suite.ts';

/** From files to a tuned engine on the command line. */
export default async function* trainingSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  const sides = (part: string, ending = ''): string[] =>
    ['en', 'fr'].map((side) => dataPath(`software/${part}.${side}${ending}`));
  try {
    const memory = join(folder, 'software.exempla');
    const steps = [
      measure('import', memory, '--parallel', ...sides('train', '.gz'), '--from', 'en', '--to', 'fr'),
      measure('train', memory, '--tune', ...sides('dev'), '--engine', 'best'),
    ];
    const [cpu, peak] = [steps[0].cpu + steps[1].cpu, Math.max(steps[0].peak, steps[1].peak)];
    yield {
      name: 'Import `software`, train, and tune `best` on dev',
      measured: `${cpu.toFixed(0)} s of CPU, ${peak.toFixed(0)} MB`,
      target: '156 s, 1,500 MB',
      met: cpu < 156 && peak < 1500,
      peer: 'Moses 313 s',
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
