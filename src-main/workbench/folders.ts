// A folder of documents on disk, for the command line and the library.

import { mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { belongsToMemory } from '../formats/bytes.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../formats/documents/document-format.ts';
import { Archive, MAX_ENTRIES, tooManyFiles, zipOf } from '../formats/zip/archive.ts';
import { Output } from '../memory/export/output.ts';

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The folder's files as a zip file. Links, hidden folders and memories are left out, and `warn` is told of each. */
export async function packFolder(folder: string, warn: (warning: string) => void): Promise<Uint8Array> {
  const paths: string[] = [];
  const walk = (within: string): void => {
    const entries = readdirSync(join(folder, within), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = within + entry.name;
      const leave = (what: string): void => warn(`${path} is ${what}, and is left out.`);
      if (entry.isDirectory()) {
        if (entry.name.startsWith('.')) leave('a hidden folder');
        else if (entry.name.endsWith('.exempla.cache')) leave('part of a memory');
        else walk(`${path}/`);
      } else if (!entry.isFile()) leave(entry.isSymbolicLink() ? 'a link' : 'not a file');
      else if (belongsToMemory(join(folder, path))) leave('part of a memory');
      else if (paths.push(path) > MAX_ENTRIES) throw tooManyFiles(folder);
    }
  };
  walk('');
  if (paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0) > MAX_DOCUMENT_MEGABYTES * 1e6) {
    const values = { file: folder, megabytes: MAX_DOCUMENT_MEGABYTES };
    throw new UserError('too-large', `${folder} holds more than ${values.megabytes} MB. Split it up.`, values);
  }
  const files = [];
  for (const name of paths) files.push({ name, bytes: await readFile(join(folder, name)) });
  return zipOf(folder, files);
}

/** A folder to write into. It must be new or empty, so that nothing is replaced and no link leads out of it. */
export class OutputFolder {
  constructor(
    private readonly folder: string,
    private readonly memory: string,
    input: string,
  ) {
    const stats = statSync(folder, { throwIfNoEntry: false });
    const parent = dirname(resolve(folder));
    if (!isFolder(parent))
      throw new UserError('not-found', `The folder ${parent} does not exist. Create it first.`, { folder: parent });
    const fromInput = relative(realpathSync(input), stats ? realpathSync(folder) : realpathSync(parent));
    if (fromInput.split(sep)[0] !== '..' && !isAbsolute(fromInput)) this.refuse(`lies within ${input}`);
    if (stats && !stats.isDirectory()) this.refuse('is a file');
    if (stats && readdirSync(folder).length > 0) this.refuse('is not empty');
  }

  /** Unpacks a zip file that was made by `packFolder`. */
  async write(zip: Uint8Array): Promise<void> {
    const archive = new Archive(zip, this.folder, 'en');
    for (const file of archive.files) {
      const path = join(this.folder, file.path);
      mkdirSync(dirname(path), { recursive: true });
      await new Output(path, this.memory).keep(archive.read(file));
    }
  }

  private refuse(fault: string): never {
    const message = `${this.folder} ${fault}. Name a new folder, or a file that ends in .zip.`;
    throw new UserError('not-allowed', message, { file: this.folder });
  }
}
