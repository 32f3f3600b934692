import { UserError } from '../../../../src-shared/errors.ts';
import { extensionOf } from '../../bytes.ts';
import { Archive } from '../../zip/archive.ts';
import { isClutter } from '../../zip/entry-names.ts';
import { type DocumentFormat, MAX_DOCUMENT_MEGABYTES } from '../document-format.ts';
import { openXliff } from './xliff.ts';

/** memoQ's zip file of a bilingual document and its skeleton. Only the document is read, and only it changes. */
export const mqxlzFormat: DocumentFormat = {
  name: 'MQXLZ',
  extensions: ['mqxlz'],
  open(bytes, options) {
    const { name, languages } = options;
    const archive = new Archive(bytes, name, languages.source);
    const files = archive.files.filter(
      ({ path }) => ['mqxliff', 'xlf'].includes(extensionOf(path)) && !isClutter(path),
    );
    if (files.length === 0)
      throw new UserError('format', `${name} holds no memoQ document (.mqxliff). Get another copy.`, { file: name });
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_DOCUMENT_MEGABYTES * 1e6) {
      const values = { file: name, megabytes: MAX_DOCUMENT_MEGABYTES };
      throw new UserError('too-large', `${name} unpacks to more than ${values.megabytes} MB. Split it up.`, values);
    }
    const documents = files.map((file) =>
      openXliff(archive.read(file), { ...options, name: `${name} (${file.path})` }, true),
    );
    return {
      units: documents.flatMap(({ units }) => units),
      languages: documents[0].languages,
      warnings: [...archive.warnings, ...documents.flatMap(({ warnings }) => warnings)],
      write(translations, warn) {
        let done = 0;
        const written = documents.map(({ units, write }, index) => {
          done += units.length;
          return [files[index].entry, write(translations.slice(done - units.length, done), warn)] as const;
        });
        return archive.write(new Map(written));
      },
    };
  },
};
