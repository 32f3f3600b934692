import { posix } from 'node:path';
import AdmZip from 'adm-zip';
import { UserError } from '../../../../src-shared/errors.ts';
import type { XmlElement } from '../../xml/element.ts';
import { eachRecord } from '../../xml/read.ts';
import type { DocumentOptions } from '../document-format.ts';
import { TextFile } from '../text-file.ts';
import { XmlSource } from '../xml-source.ts';

/** For the XML that is read, unpacked. Pictures and other media are never unpacked. */
export const MAX_XML_MEGABYTES = 200;

/** What tells one kind of package from another, in messages and by the root of its main part. */
export interface PackageKind {
  name: string;
  extension: string;
  root: string;
  /** The path of the main part, where no relationship names it. */
  main?: string;
  /** Where a record may be longer than a paragraph, as a whole story is. In characters. */
  maxRecordLength?: number;
}

export interface Relationship {
  id: string;
  /** The last step of its address, which the strict and the transitional standard share. */
  type: string;
  path: string;
}

/** One XML file of a package. */
export interface Part {
  path: string;
  file: TextFile;
  source: XmlSource;
  /** The outermost elements of these local names, one at a time. */
  records(...names: string[]): Iterable<XmlElement>;
}

/** Putting a package's entries in order unpacks them all. A larger one keeps the order that it came in. */
const MAX_REPACKED_MEGABYTES = 400;

/** The zip method of an entry that is not compressed. */
const STORED = 0;

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** A document that is a zip file of XML parts. Only Office's have relationships (Open Packaging Conventions). */
export class Package {
  readonly warnings = new Set<string>();
  private readonly bytes: Buffer;
  /** By path in lower case, since a package's paths have no case. */
  private readonly entries: Map<string, AdmZip.IZipEntry>;
  private readonly visited = new Set<string>();
  private readonly lists = new Map<string, Relationship[]>();

  constructor(
    bytes: Uint8Array,
    readonly options: DocumentOptions,
    private readonly kind: PackageKind,
    /** Shared with the packages that this one embeds. */
    private readonly unpacked: { bytes: number } = { bytes: 0 },
  ) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.entries = this.unzipping(() => entriesOf(new AdmZip(this.bytes)));
  }

  /** The part that the package opens with. */
  main(): Part {
    const path = this.kind.main ?? this.relationships('').find(({ type }) => type === 'officeDocument')?.path;
    const part = path && this.part(path, this.kind.root);
    if (!part) throw this.damaged();
    return part;
  }

  /** Undefined for a part that is missing, or has been given before. */
  part(path: string, root?: string): Part | undefined {
    if (this.visited.has(path.toLowerCase())) return undefined;
    this.visited.add(path.toLowerCase());
    return this.read(path, root);
  }

  /** A part that the package must have, unless it has been given before. */
  listed(path: string): Part[] {
    if (!this.entries.has(path.toLowerCase())) throw this.damaged();
    const part = this.part(path);
    return part ? [part] : [];
  }

  /** The package that is stored at `path`. */
  embedded(path: string, kind: PackageKind): Package {
    const options = { ...this.options, name: `${this.options.name} (${path})` };
    return new Package(this.unpack(path) ?? new Uint8Array(), options, kind, this.unpacked);
  }

  /** What the part at `path` refers to inside the package. */
  relationships(path: string): Relationship[] {
    const folder = posix.dirname(path);
    const list =
      this.lists.get(path) ??
      [...(this.read(posix.join(folder, '_rels', `${posix.basename(path)}.rels`))?.records('Relationship') ?? [])]
        .filter(({ attributes }) => attributes.TargetMode !== 'External')
        .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
          id: Id,
          type: posix.basename(Type),
          path: posix.resolve('/', folder, Target.replaceAll('\\', '/')).slice(1),
        }));
    this.lists.set(path, list);
    return list;
  }

  /** The parts of one type that the part at `path` refers to and that have not been given before, in order of name. */
  related(path: string, wanted: string): Part[] {
    const paths = this.relationships(path).flatMap(({ type, path }) => (type === wanted ? path : []));
    return paths.sort(BY_NAME.compare).flatMap((path) => this.part(path) ?? []);
  }

  /** The package with these parts replaced. All other entries are copied as they are packed. */
  write(parts: Map<string, Uint8Array>): Uint8Array {
    if (parts.size === 0) return this.bytes;
    return this.unzipping(() => {
      const zip = this.withTypeFirst(new AdmZip(this.bytes, { noSort: true }));
      const entries = entriesOf(zip);
      for (const [path, bytes] of parts) entries.get(path.toLowerCase())?.setData(Buffer.from(bytes));
      return zip.toBuffer();
    });
  }

  /** OpenDocument and IDML are known by a first entry `mimetype` that is not compressed. Zipping by hand loses that. */
  private withTypeFirst(zip: AdmZip): AdmZip {
    const [type, entries] = [zip.getEntry('mimetype'), zip.getEntries()];
    if (!type || (type === entries[0] && type.header.offset === 0 && type.header.method === STORED)) return zip;
    if (entries.reduce((sum, { header }) => sum + header.size, 0) > MAX_REPACKED_MEGABYTES * 1e6) return zip;
    const mended = new AdmZip({ noSort: true });
    mended.addFile(type.entryName, type.getData()).header.method = STORED;
    for (const entry of entries) if (entry !== type) mended.addFile(entry.entryName, entry.getData());
    return mended;
  }

  private unpack(path: string): Uint8Array | undefined {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) return undefined;
    this.unpacked.bytes += Math.max(entry.header.size, entry.header.compressedSize);
    if (this.unpacked.bytes > MAX_XML_MEGABYTES * 1e6) {
      throw new UserError(
        'too-large',
        `${this.options.name} unpacks to more than ${MAX_XML_MEGABYTES} MB of XML. Split it up.`,
        { file: this.options.name, megabytes: MAX_XML_MEGABYTES },
      );
    }
    return this.unzipping(() => entry.getData());
  }

  private read(path: string, root?: string): Part | undefined {
    const bytes = this.unpack(path);
    if (!bytes) return undefined;
    const name = `${this.options.name} (${path})`;
    const file = new TextFile(bytes, { name, languages: this.options.languages });
    const kind = { name: root ? this.kind.name : 'XML', roots: root ? [root] : undefined };
    const warn = (warning: string): unknown => this.warnings.add(`In ${path}, ${warning}.`);
    const records = (...names: string[]): Iterable<XmlElement> =>
      eachRecord(file.text, name, { ...kind, records: names, maxLength: this.kind.maxRecordLength }, warn);
    return { path, file, source: new XmlSource(file.text), records };
  }

  private unzipping<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      throw this.damaged(cause);
    }
  }

  private damaged(cause?: unknown): UserError {
    const remedy = `Get another copy, or open it and save it as .${this.kind.extension}.`;
    return new UserError('malformed', `${this.options.name} is not ${this.kind.name}, or is damaged. ${remedy}`, {
      file: this.options.name,
      cause,
    });
  }
}

function entriesOf(zip: AdmZip): Map<string, AdmZip.IZipEntry> {
  return new Map(zip.getEntries().map((entry) => [entry.entryName.replaceAll('\\', '/').toLowerCase(), entry]));
}
