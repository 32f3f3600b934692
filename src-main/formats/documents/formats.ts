import { gunzipSync } from 'node:zlib';
import { UserError } from '../../../src-shared/errors.ts';
import { isOfKind } from '../../../src-shared/formats.ts';
import { PACKAGE_KINDS } from '../../../src-shared/packages.ts';
import { extensionOf } from '../bytes.ts';
import { refuseForeignContent, refuseForeignName } from '../foreign.ts';
import {
  type DocumentFormat,
  type DocumentOptions,
  MAX_DOCUMENT_MEGABYTES,
  type OpenDocument,
} from './document-format.ts';
import { htmlFormat } from './html/html.ts';
import { idmlFormat } from './idml/idml.ts';
import { jsonFormat } from './json.ts';
import { markdownFormat } from './markdown/markdown.ts';
import { docxFormat } from './office/docx.ts';
import { pptxFormat } from './office/pptx.ts';
import { xlsxFormat } from './office/xlsx.ts';
import { openDocumentFormats } from './opendocument/opendocument.ts';
import { plainTextFormat } from './plain-text.ts';
import { poFormat } from './po/po.ts';
import { appleStringsFormat } from './resources/apple-strings.ts';
import { propertiesFormat } from './resources/properties.ts';
import { yamlFormat } from './resources/yaml.ts';
import { withParsedStrings } from './strings.ts';
import { srtFormat } from './subtitles/srt.ts';
import { webVttFormat } from './subtitles/webvtt.ts';
import { mqxlzFormat } from './xliff/mqxlz.ts';
import { xliffFormats } from './xliff/xliff.ts';
import { xmlFormats } from './xml/xml.ts';

/** To add a format, list it here and in `docs/documents.md`. */
export const DOCUMENT_FORMATS: DocumentFormat[] = [
  docxFormat,
  pptxFormat,
  xlsxFormat,
  ...openDocumentFormats,
  idmlFormat,
  ...xliffFormats,
  mqxlzFormat,
  poFormat,
  htmlFormat,
  markdownFormat,
  ...xmlFormats,
  srtFormat,
  webVttFormat,
  jsonFormat,
  yamlFormat,
  propertiesFormat,
  appleStringsFormat,
  plainTextFormat,
];

/** The formats whose texts are a program's strings, which may hold markup and messages. */
const STRING_FORMATS = [
  jsonFormat,
  yamlFormat,
  propertiesFormat,
  appleStringsFormat,
  poFormat,
  ...xliffFormats,
  mqxlzFormat,
];

/** WorldServer's and memoQ's zip files of whole projects. */
const OTHER_PACKAGES = ['wsxz', 'mqout', 'mqback'];

function formatOf(name: string): DocumentFormat {
  const extension = extensionOf(name);
  const format = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  refuseForeignName(name);
  if (isOfKind(name, PACKAGE_KINDS) || OTHER_PACKAGES.includes(extension))
    throw new UserError(
      'format',
      `${name} is a package of files. Unpack it as a zip file, and open the documents in it.`,
      { file: name },
    );
  const known = DOCUMENT_FORMATS.flatMap(({ extensions }) => extensions).sort();
  throw new UserError(
    'format',
    `${name} is not a kind of document that can be translated. Save it as one of: ${known.join(', ')}.`,
    { file: name },
  );
}

/** A gzipped document as it was before, and any other as it is. */
export function unpacked(bytes: Uint8Array, name: string): Uint8Array {
  const maxOutputLength = MAX_DOCUMENT_MEGABYTES * 1e6;
  const tooLarge = `${name} is larger than ${MAX_DOCUMENT_MEGABYTES} MB. Split it up.`;
  const values = { file: name, megabytes: MAX_DOCUMENT_MEGABYTES };
  if (bytes.length > maxOutputLength) throw new UserError('too-large', tooLarge, values);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength });
  } catch (cause) {
    if (cause instanceof RangeError) throw new UserError('too-large', tooLarge, { ...values, cause });
    throw new UserError('malformed', `${name} is a gzip file that is damaged or ends early. Get another copy.`, {
      file: name,
      cause,
    });
  }
}

/** Opens a document in the format that its extension tells. A gzipped one is written unpacked. */
export function openDocument(bytes: Uint8Array, options: DocumentOptions): OpenDocument & { format: string } {
  const content = unpacked(bytes, options.name);
  refuseForeignContent(content, options.name);
  const format = formatOf(options.name);
  const document = format.open(content, options);
  return {
    format: format.name,
    ...(STRING_FORMATS.includes(format) ? withParsedStrings(document, options) : document),
  };
}
