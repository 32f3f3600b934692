import { UserError } from '../../../../src-shared/errors.ts';
import type { DocumentFormat, DocumentOptions, OpenDocument } from '../document-format.ts';
import { OfficeDocument } from '../office/office-document.ts';
import { Package, type PackageKind } from '../office/package.ts';
import { COMPARED, SheetFormulas } from '../office/sheet-formulas.ts';
import { type Book, PartReader } from './part-reader.ts';

function open(bytes: Uint8Array, options: DocumentOptions, kind: PackageKind): OpenDocument {
  const pack = new Package(bytes, options, kind);
  if (/<(?:[\w.-]+:)?encryption-data\b/.test(pack.part('META-INF/manifest.xml')?.source.text ?? '')) {
    throw new UserError(
      'format',
      `${options.name} is protected by a password. Open it with the password, and save a copy that has none.`,
      { file: options.name },
    );
  }
  const content = pack.main();
  const document = new OfficeDocument(pack);
  const book: Book = {
    document,
    kind: /<(?:[\w.-]+:)?body\b[^>]*>\s*<(?:[\w.-]+:)?(\w+)/.exec(content.source.text)?.[1] ?? 'text',
    common: new Map(),
    masters: new Set(),
    formulas: new SheetFormulas(),
    strings: [],
    cells: new Map(),
    fields: new Map(),
  };
  // The named styles are needed first, and the text of the pages' styles is read last.
  const styles = pack.part('styles.xml');
  const pages = styles && new PartReader(book, styles);
  const masters = pages?.readStyles();
  new PartReader(book, content).read();
  for (const master of masters ?? []) pages?.addMaster(master);

  const { formulas } = book;
  for (const { text, columns, unit } of book.strings.splice(0)) formulas.addString(text, columns, unit);
  formulas.follow(document);
  return document.opened((targets, warn) => {
    for (const text of formulas.settle(document, targets)) warn?.(COMPARED, text);
  });
}

function format(name: string, described: string, extensions: string[]): DocumentFormat {
  const kind = { name: described, extension: extensions[0], root: 'document-content', main: 'content.xml' };
  return { name, extensions, open: (bytes, options) => open(bytes, options, kind) };
}

export const openDocumentFormats: DocumentFormat[] = [
  format('OpenDocument text', 'an OpenDocument text', ['odt', 'ott']),
  format('OpenDocument presentation', 'an OpenDocument presentation', ['odp', 'otp']),
  format('OpenDocument spreadsheet', 'an OpenDocument spreadsheet', ['ods', 'ots']),
];
