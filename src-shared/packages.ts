import type { FileKind } from './formats.ts';

export const TRADOS_PACKAGES: FileKind = { name: 'Trados packages', extensions: ['sdlppx', 'sdlrpx'] };

/** The files that hold a job's documents. */
export const PACKAGE_KINDS: FileKind[] = [TRADOS_PACKAGES, { name: 'Zip files', extensions: ['zip'] }];

/** A file of a package that is not translated. */
export interface PackageFile {
  /** Its place among the package's entries. */
  entry: number;
  path: string;
  /** In bytes, unpacked. */
  size: number;
  role: 'reference' | 'memory' | 'termbase';
  /** Why it could not be read. */
  fault?: string;
  /** The id of the collection that a memory's pairs went to. Null if none was needed, since the memory had them all. */
  collection?: number | null;
}

/** What came with the documents of a Trados package, a zip file or a folder. */
export interface PackageFacts {
  name: string;
  kind: 'trados' | 'zip' | 'folder';
  /** The target language that is worked on, as a Trados package spells it. */
  language?: string;
  /** All the target languages that it has work for. */
  languages?: string[];
  /** In milliseconds since 1970. */
  deadline?: number;
  instructions?: string;
  files: PackageFile[];
  warnings: string[];
}

export interface JobPackage extends PackageFacts {
  id: number;
}
