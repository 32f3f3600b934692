import { gunzipSync } from 'node:zlib';
import { UserError } from '../../../src-shared/errors.ts';
import { extensionOf } from '../bytes.ts';
import type { DocumentFormat, DocumentOptions, OpenDocument } from './document-format.ts';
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
const STRING_FORMATS = [jsonFormat, yamlFormat, propertiesFormat, appleStringsFormat, poFormat, ...xliffFormats];

/** A document is held whole. The limit applies to a gzipped one when it is unpacked, too. */
export const MAX_DOCUMENT_MEGABYTES = 200;

function formatOf(name: string): DocumentFormat {
  const extension = extensionOf(name);
  const format = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  if (['doc', 'ppt', 'xls'].includes(extension))
    throw new UserError(
      'format',
      `${name} is in the format of Office 97-2003. Open it, and save it as .${extension}x.`,
      { file: name },
    );
  if (['sdlppx', 'sdlrpx', 'wsxz', 'mqxlz', 'zip'].includes(extension))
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

function unpacked(bytes: Uint8Array, name: string): Uint8Array {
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
  const format = formatOf(options.name);
  const document = format.open(unpacked(bytes, options.name), options);
  return {
    format: format.name,
    ...(STRING_FORMATS.includes(format) ? withParsedStrings(document, options) : document),
  };
}
