// Files that are never read, known by their content or their name, and the way to convert each.

import { UserError } from '../../src-shared/errors.ts';
import { extensionOf } from './bytes.ts';

/** How much of a file tells whether it is text, in bytes. */
const HEAD_LENGTH = 4096;

/** The container of Office 97-2003, and of any Office file with a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';

/** Each has a stream of this name in its container. */
const OLD_OFFICE = [
  { stream: 'WordDocument', program: 'Word', old: ['doc', 'dot'], current: 'docx' },
  { stream: 'PowerPoint Document', program: 'PowerPoint', old: ['ppt', 'pps'], current: 'pptx' },
  { stream: 'Workbook', program: 'Excel', old: ['xls', 'xlt'], current: 'xlsx' },
];

const PDF =
  'is a PDF file. Ask for the document that it was made from, or open it in Word and save it as .docx. A scan needs text recognition (OCR) first.';
const RTF = 'is an RTF file. Open it in Word or LibreOffice, and save it as .docx.';
const LOCKED = 'is protected by a password. Open it with the password, and save a copy that has none.';

const INDESIGN = 'is in InDesign’s own format. Ask for it as IDML, which InDesign exports.';
const ARCHIVE = 'is an archive other than a zip file. Unpack it, and open the folder.';
const flat = (kind: string): string => `is a flat OpenDocument file. Open it in LibreOffice, and save it as .${kind}.`;
const apple = (program: string, kind: string): string => `is a ${program} file. Export it from ${program} as .${kind}.`;

const BY_EXTENSION = new Map(
  Object.entries({
    pdf: PDF,
    rtf: RTF,
    indd: INDESIGN,
    indt: INDESIGN,
    fodt: flat('odt'),
    fodp: flat('odp'),
    fods: flat('ods'),
    pages: apple('Pages', 'docx'),
    numbers: apple('Numbers', 'xlsx'),
    rar: ARCHIVE,
    '7z': ARCHIVE,
  }),
);

function oldOffice(kind?: (typeof OLD_OFFICE)[number]): string {
  const { program = 'Office', current = 'docx, .xlsx or .pptx' } = kind ?? {};
  return `is in the format of Office 97-2003. Open it in ${program} or LibreOffice, and save it as .${current}.`;
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

const headOf = (bytes: Uint8Array): string => bufferOf(bytes).toString('latin1', 0, HEAD_LENGTH);

function faultInContent(bytes: Uint8Array, extension: string): string | undefined {
  const head = headOf(bytes).replace(/^(\xef\xbb\xbf)?\s*/, '');
  if (/^%PDF-\d\.\d *[\r\n%]/.test(head)) return PDF;
  if (head.startsWith('{\\rtf')) return RTF;
  if (!head.startsWith(COMPOUND_FILE)) return undefined;
  const has = (stream: string): boolean => bufferOf(bytes).includes(stream, 0, 'utf16le');
  if (has('EncryptedPackage')) return LOCKED;
  // A file has the streams of what it embeds too, so its name decides among them.
  const held = OLD_OFFICE.filter(({ stream }) => has(stream));
  const named = (held.length > 0 ? held : OLD_OFFICE).find(({ old }) => old.includes(extension.slice(0, 3)));
  return oldOffice(named ?? held[0]);
}

/** Refuses a PDF, an RTF file, one of Office 97-2003 and one with a password, whatever it is called. */
export function refuseForeignContent(bytes: Uint8Array, name: string): void {
  const fault = faultInContent(bytes, extensionOf(name));
  if (fault) throw new UserError('format', `${name} ${fault}`, { file: name });
}

/** Refuses a file that is named as one of those, or as another kind that must be converted first. */
export function refuseForeignName(name: string): void {
  const extension = extensionOf(name);
  const office = OLD_OFFICE.find(({ old }) => old.includes(extension));
  const fault = BY_EXTENSION.get(extension) ?? (office && oldOffice(office));
  if (fault) throw new UserError('format', `${name} ${fault}`, { file: name });
}

/** Of all the encodings that are read, only UTF-16 has zero bytes, and never three in a row. */
function isBinary(bytes: Uint8Array): boolean {
  const head = headOf(bytes);
  const isIn = (encoding: string): boolean =>
    !new TextDecoder(encoding).decode(bytes.subarray(0, HEAD_LENGTH), { stream: true }).includes('\uFFFD');
  if (['PK\x03\x04', '\x89PNG', '\xff\xd8\xff', 'GIF8'].some((signature) => head.startsWith(signature))) return true;
  return head.includes('\0\0\0') || (head.includes('\0') && !isIn('utf-16le') && !isIn('utf-16be'));
}

/** For a file that could not be decoded: refuses it if no other encoding would help. */
export function refuseNonText(head: Uint8Array, name: string): void {
  refuseForeignContent(head, name);
  if (!isBinary(head)) return;
  const remedy = 'Check that its name ends as its format does, or save it as UTF-8 text.';
  throw new UserError('format', `${name} is not text. ${remedy}`, { file: name });
}
