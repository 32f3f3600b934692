import AdmZip from 'adm-zip';
import { UserError } from '../../../src-shared/errors.ts';
import { refuseForeignContent } from '../foreign.ts';
import { decodeName, leadsOutside, tidyPath } from './entry-names.ts';

export const MAX_ENTRIES = 10_000;

/** For all that is unpacked from one archive, with what its documents hold packed. */
const MAX_UNPACKED_MEGABYTES = 1000;

/** In bytes. */
const MAX_NAME_LENGTH = 1024;
const MAX_DEPTH = 50;

/** Bits of an entry's flags, and of the Unix mode in the upper half of its attributes. */
const [ENCRYPTED, UTF8_NAME] = [0x1, 0x800];
const [FILE_TYPE, LINK] = [0o170000, 0o120000];

export interface ArchiveFile {
  /** Its place among the entries. Unlike its path, that does not depend on a guess at an encoding. */
  entry: number;
  path: string;
  /** In bytes, unpacked. */
  size: number;
}

export function tooManyFiles(name: string): UserError {
  const message = `${name} holds more than ${MAX_ENTRIES.toLocaleString('en')} files. Split it up.`;
  return new UserError('too-large', message, { file: name, limit: MAX_ENTRIES });
}

/** A zip file of these files, uncompressed. */
export function zipOf(name: string, files: { name: string; bytes: Uint8Array }[]): Uint8Array {
  if (files.length > MAX_ENTRIES) throw tooManyFiles(name);
  const zip = new AdmZip(undefined, { noSort: true });
  for (const { name: path, bytes } of files) {
    if (leadsOutside(path)) throw outside(name, path);
    if (zip.getEntry(tidyPath(path))) throw twice(name, path);
    zip.addFile(tidyPath(path), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).header.method = 0;
  }
  return zip.toBuffer();
}

function outside(name: string, path: string): UserError {
  const message = `${name} holds ${JSON.stringify(path)}, whose name leads outside it. Ask for a copy without that file.`;
  return new UserError('malformed', message, { file: name });
}

function twice(name: string, path: string): UserError {
  return new UserError('malformed', `${name} holds ${path} twice. Ask for a copy that has it once.`, { file: name });
}

/**
 * A zip file from someone else, which is never unpacked to disk. It is refused if a name would lead outside it, or
 * stands for two files, so what is written back is safe for any program to unpack.
 */
export class Archive {
  /** Without folders and links. */
  readonly files: ArchiveFile[] = [];
  readonly warnings: string[] = [];
  private readonly entries: AdmZip.IZipEntry[];
  private readonly links: number[] = [];
  private unpacked = 0;

  /** `language` is that of the documents, which hints at the encoding of old names. */
  constructor(
    private readonly bytes: Uint8Array,
    readonly name: string,
    language: string,
  ) {
    refuseForeignContent(bytes, name);
    this.entries = this.unzipping(() => this.load().getEntries());
    // Entries that share their data would make what is written back far larger than the archive.
    if (this.entries.reduce((sum, { header }) => sum + header.compressedSize, 0) > bytes.length) throw this.damaged();
    const paths = new Set<string>();
    for (const [entry, { rawEntryName, entryName, extra, header, isDirectory }] of this.entries.entries()) {
      const decoded = decodeName(rawEntryName, extra, language);
      const path = tidyPath(decoded);
      if (isDirectory && !path) continue;
      if (leadsOutside(decoded) || leadsOutside(entryName)) throw outside(name, decoded);
      if (isDirectory) continue;
      if (paths.has(path)) throw twice(name, path);
      paths.add(path);
      if (header.flags & ENCRYPTED) {
        const remedy = 'Unpack it with the password, and open what it holds.';
        throw new UserError('format', `${name} is protected by a password. ${remedy}`, { file: name });
      }
      if (((header.attr >>> 16) & FILE_TYPE) === LINK) {
        this.links.push(entry);
        this.warnings.push(`${path} is a link, and is left out.`);
      } else this.files.push({ entry, path, size: header.size });
    }
  }

  read({ entry, path, size }: ArchiveFile): Uint8Array {
    const { header } = this.entries[entry];
    if (header.method !== 0 && header.method !== 8) {
      const remedy = 'Unpack it with another program, and open what it holds.';
      const message = `${this.name} has ${path} compressed by a method that is not read. ${remedy}`;
      throw new UserError('format', message, { file: this.name });
    }
    this.count(size);
    return this.unzipping(() => this.entries[entry].getData());
  }

  /** Counts bytes that are about to be unpacked, from this archive or from one inside it. */
  count(bytes: number): void {
    this.unpacked += bytes;
    if (this.unpacked <= MAX_UNPACKED_MEGABYTES * 1e6) return;
    const message = `${this.name} unpacks to more than ${MAX_UNPACKED_MEGABYTES.toLocaleString('en')} MB. Split it up.`;
    throw new UserError('too-large', message, { file: this.name, megabytes: MAX_UNPACKED_MEGABYTES });
  }

  /** The archive with some entries replaced and some left out. The others are copied as they are packed and named. */
  write(replaced: ReadonlyMap<number, Uint8Array>, dropped: number[] = []): Uint8Array {
    const changes = [...replaced].filter(([entry, bytes]) => !this.holds(entry, bytes));
    if (changes.length + dropped.length + this.links.length === 0) return this.bytes;
    return this.unzipping(() => {
      const zip = this.load();
      const entries = zip.getEntries();
      for (const [entry, bytes] of changes) {
        entries[entry].setData(Buffer.from(bytes));
        entries[entry].header.time = new Date();
      }
      for (const entry of [...dropped, ...this.links]) zip.deleteEntry(entries[entry]);
      return zip.toBuffer();
    });
  }

  holds(entry: number, bytes: Uint8Array): boolean {
    const held = this.entries[entry];
    return held.header.size === bytes.length && this.unzipping(() => held.getData()).equals(bytes);
  }

  /** The library sees each name as one character a byte, so that it writes the same bytes back. */
  private load(): AdmZip {
    const inUtf8 = new Set<string>();
    const decode = (raw: Uint8Array): string => {
      const name = Buffer.from(raw).toString('latin1');
      // This is checked as each name is read, since the library goes on to list every folder above it.
      if (name.length <= MAX_NAME_LENGTH && name.split(/[/\\]/).length <= MAX_DEPTH) return name;
      const limits = `longer than ${MAX_NAME_LENGTH} bytes, or more than ${MAX_DEPTH} folders deep`;
      throw new UserError('too-large', `${this.name} holds a name that is ${limits}. Shorten it.`, { file: this.name });
    };
    const decoder = {
      decode,
      encode: (name: string) => Buffer.from(name, 'latin1'),
      efs: (name: string) => inUtf8.has(name),
    };
    const { buffer, byteOffset, length } = this.bytes;
    const zip = new AdmZip(Buffer.from(buffer, byteOffset, length), { noSort: true, decoder });
    if (zip.getEntryCount() > MAX_ENTRIES) throw tooManyFiles(this.name);
    for (const { entryName, header } of zip.getEntries()) if (header.flags & UTF8_NAME) inUtf8.add(entryName);
    return zip;
  }

  private unzipping<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      if (cause instanceof UserError) throw cause;
      const repeated = /duplicate entry.*?"(.*)"/i.exec((cause as Error).message)?.[1];
      throw repeated ? twice(this.name, Buffer.from(repeated, 'latin1').toString()) : this.damaged(cause);
    }
  }

  private damaged(cause?: unknown): UserError {
    const message = `${this.name} is not a zip file, or is damaged. Get another copy.`;
    return new UserError('malformed', message, { file: this.name, cause });
  }
}
