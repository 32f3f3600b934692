// Imports as the app makes them: from uploads, and as activities.

import { UserError } from '../../../src-shared/errors.ts';
import { type ImportReport, INSTALLED_COLLECTION } from '../../../src-shared/import.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import type { Uploads } from '../../background/upload.ts';
import { work } from '../../background/work.ts';
import type { Memory } from '../../store/memory.ts';
import { titleOf } from './files.ts';
import { type ImportRequest, importFiles } from './import.ts';
import { installedCatalogs } from './installed-catalogs.ts';
import { type PreviewRequest, previewFile } from './preview.ts';

interface Destination {
  activities: Activities;
  store: Memory;
}

/** Takes in the uploads whole, and then imports them together. */
export function importUploads(
  { activities }: Destination,
  uploads: Uploads,
  options: Omit<ImportRequest, 'memory' | 'files'> = {},
): Promise<Activity> {
  return activities.startOn(uploads, (files) => {
    const input = { ...options, files };
    return { work: IMPORTING, title: `Importing ${titleOf(input)}`, input };
  });
}

/** The activity's result shows the first of the uploads. */
export function previewUpload(
  { activities, store }: Destination,
  uploads: Uploads,
  options: Pick<PreviewRequest, 'encoding' | 'terms'>,
): Promise<Activity> {
  return activities.startOn(uploads, ([file]) => {
    const input = { ...options, file, languages: store.languages };
    return { work: PREVIEWING, title: `Reading ${file.name}`, input };
  });
}

export function importInstalledCatalogs({ activities, store }: Destination): Activity {
  const files = installedCatalogs(store.languages);
  if (files.length === 0) {
    throw new UserError(
      'empty',
      'No program on this computer has a catalog in the languages of this memory. Import a file.',
    );
  }
  const input = { files, folder: true, title: 'the installed catalogs', collection: INSTALLED_COLLECTION };
  return activities.start({ work: IMPORTING, title: `Importing ${input.title}`, input });
}

function importUploaded(request: Omit<ImportRequest, 'memory'>, runner: MemoryRunner): Promise<ImportReport> {
  return runner.withMemory(({ path }) => importFiles({ ...request, memory: path }, runner));
}

export const IMPORTING = work('import', importUploaded);

/** Needs no open memory, and creates the one that it names if need be. */
export const IMPORTING_INTO = work(
  'import',
  (request: ImportRequest, runner) => runner.shield(() => importFiles(request, runner)),
  'import-into',
);

export const PREVIEWING = work('preview', previewFile);
