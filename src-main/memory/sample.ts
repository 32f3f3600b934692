import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { NewTerm } from '../../src-shared/memory.ts';
import { createFilled } from '../store/draft.ts';
import { importFiles } from './import/import.ts';

export const SAMPLE_NAME = 'Sample';

const FOLDER = join(dirname(createRequire(import.meta.url).resolve('#package')), 'resources', 'sample');

/** Makes a copy of the sample memory, which appears at `path` only once it is whole. */
export async function createSample(path: string): Promise<void> {
  await createFilled(path, { source: 'en', target: 'fr' }, async (memory) => {
    const files = readdirSync(FOLDER).filter((file) => file.endsWith('.tmx'));
    for (const file of files.sort()) {
      const words = basename(file, '.tmx').replaceAll('-', ' ');
      const collection = `${words[0].toUpperCase()}${words.slice(1)}`;
      await importFiles({ memory: memory.path, files: [{ path: join(FOLDER, file) }], collection });
    }
    const terms: NewTerm[] = JSON.parse(readFileSync(join(FOLDER, 'terms.json'), 'utf8'));
    memory.changes.record({ title: 'Add the sample’s terms' }, () => terms.map((term) => memory.terms.add(term)));
  });
}
