import { writeFileSync } from 'node:fs';
import { forgetTuning } from '../../src-main/memory/engines/training-orders.ts';
import { USUALLY_TUNED } from '../../src-main/memory/models/settings.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { type Cost, watch } from './watched.ts';

export interface Built {
  path: string;
  /** Fewer than the pairs, since duplicates are merged. */
  examples: number;
  importing: Cost;
  training: Cost;
}

/** Writes two line-aligned files, imports them and trains on the command line. The memory keeps the default weights. */
export async function build(path: string, sides: string[][]): Promise<Built> {
  const files = ['en', 'fr'].map((language) => `${path}.${language}`);
  for (const [side, file] of files.entries()) writeFileSync(file, `${sides[side].join('\n')}\n`);
  const importing = await watch('import', path, '--parallel', ...files, '--from', 'en', '--to', 'fr').ended;
  const training = await watch('train', path, '--no-tune').ended;
  const memory = Memory.open(path);
  for (const engine of USUALLY_TUNED) forgetTuning(memory, engine);
  const examples = memory.examples.count();
  memory.close();
  return { path, examples, importing, training };
}
