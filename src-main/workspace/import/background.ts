// Imports as the app makes them: from uploads, and as jobs.
import { UserError } from '../../../src-shared/errors.ts';
import { INSTALLED_COLLECTION } from '../../../src-shared/import.ts';
import type { JobStatus } from '../../../src-shared/workspace.ts';
import type { Uploads } from '../jobs/upload.ts';
import type { OpenMemory } from '../open-memory.ts';
import { installedCatalogs } from './installed-catalogs.ts';
import type { PreviewRequest } from './preview.ts';

/** The job's result shows the first of the uploads. */
export function previewUpload(
  { jobs, store }: OpenMemory,
  uploads: Uploads,
  options: Pick<PreviewRequest, 'encoding' | 'terms'>,
): Promise<JobStatus> {
  return jobs.startOn<'preview'>(uploads, ([file]) => {
    const input = { ...options, file, languages: store.languages };
    return { kind: 'preview', title: `Reading ${file.name}`, input, finish: (preview) => preview };
  });
}

export function importInstalledCatalogs({ jobs, store }: OpenMemory): JobStatus {
  const files = installedCatalogs(store.languages);
  if (files.length === 0) {
    throw new UserError('No program on this computer has a catalog in the languages of this memory. Import a file.');
  }
  const input = { files, folder: true, title: 'the installed catalogs', collection: INSTALLED_COLLECTION };
  return jobs.start({ kind: 'import', title: `Importing ${input.title}`, input, finish: (report) => report });
}
