import { type UnzipFileInfo, unzipSync } from 'fflate';
import { isOfKind } from '../../../src-shared/formats.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { type PackageFacts, TRADOS_PACKAGES } from '../../../src-shared/packages.ts';
import { Archive } from '../zip/archive.ts';
import { TradosPackage } from './trados.ts';

/** In bytes. */
const MAX_MANIFEST_SIZE = 100e6;

/** A package as it came. A folder is held as a zip file of its own. */
export interface PackedFiles extends Pick<PackageFacts, 'name' | 'kind'> {
  bytes: Uint8Array;
}

export function packageOf({ name, bytes }: { name: string; bytes: Uint8Array }): PackedFiles {
  return { name, bytes, kind: isOfKind(name, [TRADOS_PACKAGES]) || hasPackageManifest(bytes) ? 'trados' : 'zip' };
}

/** Mail and browsers rename a Trados package to `.zip`. The manifest of a zipped project folder has another root. */
function hasPackageManifest(bytes: Uint8Array): boolean {
  let count = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean =>
    /^[^/\\]+\.sdlproj$/i.test(name) && originalSize <= MAX_MANIFEST_SIZE && count++ === 0;
  try {
    const [manifest] = Object.values(unzipSync(bytes, { filter }));
    return !!manifest && Buffer.from(manifest.subarray(0, 1000)).includes('<PackageProject');
  } catch {
    // `Archive` names the fault.
    return false;
  }
}

/** What a package's name ends in when it goes back. */
export function returnedExtension({ kind }: Pick<PackageFacts, 'kind'>): string {
  return kind === 'trados' ? 'sdlrpx' : 'zip';
}

/** The package with these entries translated. That of Trados becomes the return package for its `language`. */
export function writePackage(
  { name, kind, language = '' }: PackageFacts,
  bytes: Uint8Array,
  languages: LanguagePair,
  translated: ReadonlyMap<number, Uint8Array>,
): Uint8Array {
  const archive = new Archive(bytes, name, languages.source);
  return kind === 'trados'
    ? new TradosPackage(archive, languages).write(language, translated)
    : archive.write(translated);
}

/** What a document that is itself a zip file says that it unpacks to, in bytes. It is 0 for any other. */
export function packedSize(bytes: Uint8Array): number {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return 0;
  let size = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        size += originalSize;
        return false;
      },
    });
  } catch {
    // Its format's reader names the fault.
  }
  return size;
}
