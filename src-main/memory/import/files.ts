import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import { isOfKind } from '../../../src-shared/formats.ts';
import { TRADOS_PACKAGES } from '../../../src-shared/packages.ts';
import { scratchFolder } from '../../background/scratch-folder.ts';
import { extensionOf, type Input } from '../../formats/bytes.ts';
import { gettextReader } from '../../formats/gettext/gettext.ts';
import { jsonlReader } from '../../formats/jsonl.ts';
import type { MemoryReader, Reading, Unit } from '../../formats/memory-format.ts';
import { readParallel } from '../../formats/parallel.ts';
import { sdltmReader } from '../../formats/sdltm.ts';
import { delimitedReader } from '../../formats/table/delimited.ts';
import { xlsxReader } from '../../formats/table/xlsx.ts';
import { tbxReader } from '../../formats/tbx.ts';
import { tmxReader } from '../../formats/tmx/tmx.ts';
import { inTrueOrder } from '../../formats/unlabelled.ts';
import { xliffReader } from '../../formats/xliff/xliff.ts';
import { tradosRows } from '../../store/trados.ts';

export const READERS: MemoryReader[] = [
  tmxReader,
  xliffReader,
  sdltmReader(tradosRows, scratchFolder),
  gettextReader,
  delimitedReader,
  xlsxReader,
  jsonlReader,
  tbxReader,
];

export const IMPORT_EXTENSIONS = READERS.flatMap(({ extensions }) => extensions);

const NAMES_IN_TITLE = 3;

/** A file or a folder. An upload has a `name` of its own, which then tells its format. */
export interface ImportFile {
  path: string;
  name?: string;
}

export interface ImportFiles {
  files: ImportFile[];
  /** The files are two line-aligned texts: the source, then the target. */
  parallel?: boolean;
  /** The files are those of a folder, and their names are their paths in it. */
  folder?: boolean;
  /** An extension, for files whose own does not tell their format. */
  format?: string;
  encoding?: string;
}

/** One file to read, or two line-aligned ones. */
export interface Source {
  name: string;
  /** In bytes. */
  size: number;
  holdsTerms?: boolean;
  /** It was found in a folder, not named by the user. */
  found?: boolean;
  read(reading: Reading, onRead?: Input['onRead']): AsyncIterable<Unit>;
}

/** A file's name without its folder and its extensions. */
export function stemOf({ path, name = resolve(path) }: ImportFile): string {
  return basename(name).replace(/(?<=.)(\.\w+)?(\.gz)?$/i, '');
}

/** What the user calls the things to import: the files and folders, as in "a.tmx, b.tmx, c.tmx and 4 more". */
export function titleOf({ files, folder }: ImportFiles): string {
  const names = [...new Set(files.map(({ path, name = path }) => (folder ? name.split('/')[0] : basename(name))))];
  const more = names.length > NAMES_IN_TITLE ? ` and ${names.length - NAMES_IN_TITLE} more` : '';
  return names.slice(0, NAMES_IN_TITLE).join(', ') + more;
}

export function sizeOf({ path, name = path }: ImportFile): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError('not-found', `${name} does not exist. Check its name.`, { file: name });
  return stats.size;
}

function fileSource({ path, name = path }: ImportFile, { format, encoding }: ImportFiles): Source {
  const size = sizeOf({ path, name });
  const reader = READERS.find(({ extensions }) => extensions.includes(format ?? extensionOf(name)));
  if (!reader && isOfKind(name, [TRADOS_PACKAGES])) {
    const remedy = 'Open it as a job on the Translate screen, which offers its memories.';
    throw new UserError('format', `${name} is a Trados package. ${remedy}`, { file: name });
  }
  if (!reader) {
    const known = IMPORT_EXTENSIONS.join(', ');
    throw new UserError('format', `The format of ${name} is not known by its name.`, {
      file: name,
      known,
      ending: ` Rename it to end in one of: ${known}.`,
    });
  }
  const read: Source['read'] = (reading, onRead) => reader.read({ name, path, encoding, onRead }, reading);
  return { name, size, holdsTerms: reader.holdsTerms, read };
}

/** Hidden entries are passed over, and links to folders are not followed. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
}

function folderSources(folder: string, files: ImportFile[], request: ImportFiles): Source[] {
  // A .txt in a folder is more often a read-me than a table.
  const wanted = request.format ? [request.format] : IMPORT_EXTENSIONS.filter((extension) => extension !== 'txt');
  const readable = files.filter(({ path, name = path }) => wanted.includes(extensionOf(name)));
  if (readable.length === 0) {
    throw new UserError('empty', `${folder} holds no file to import. It needs one of: ${wanted.join(', ')}.`, {
      folder,
    });
  }
  return readable.map((file) => ({ ...fileSource(file, request), found: true }));
}

function parallelSource({ files, encoding }: ImportFiles): Source {
  if (files.length !== 2)
    throw new UserError('invalid', 'Line-aligned texts are two files: the source, then the target.');
  const [source, target] = files.map(({ path, name = path }) => ({ name, path, encoding }));
  return {
    name: source.name,
    size: sizeOf(source) + sizeOf(target),
    read: (reading, onRead) =>
      inTrueOrder(readParallel({ ...source, onRead }, { ...target, onRead }, reading), reading),
  };
}

export function listSources(request: ImportFiles): Source[] {
  if (request.parallel) return [parallelSource(request)];
  if (request.folder) return folderSources('The folder', request.files, request);
  return request.files.flatMap((file) =>
    statSync(file.path, { throwIfNoEntry: false })?.isDirectory()
      ? folderSources(
          file.path,
          filesUnder(file.path).map((path) => ({ path })),
          request,
        )
      : [fileSource(file, request)],
  );
}
