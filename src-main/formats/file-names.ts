import { extname } from 'node:path/posix';

/** What Windows forbids in a name, line breaks and other controls, and the marks that turn a name round on screen. */
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]+/gu;

/** Windows takes these for devices, with any extension. */
const DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$)/i;

/** In bytes of UTF-8. File systems allow 255, of which some are left for a number that tells two names apart. */
const MAX_LENGTH = 240;

/** Anything longer after the last dot is no extension. In characters. */
const MAX_EXTENSION = 20;

/** A name that Windows, macOS and Linux can all give to a file: `Q3: plan?.docx` becomes `Q3_ plan_.docx`. */
export function portableName(name: string): string {
  const allowed = name.normalize().replace(FORBIDDEN, '_').replace(/[. ]$/, '_');
  const extension = extname(allowed).length > MAX_EXTENSION ? '' : extname(allowed);
  const stem = allowed.slice(0, allowed.length - extension.length);
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MAX_LENGTH - Buffer.byteLength(extension)));
  return `${!stem || DEVICE.test(allowed) ? '_' : ''}${stem.slice(0, read)}${extension}`;
}

/** Portable names for the files of one folder or archive. Those that are alike but for case get a number. */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map(portableName).map((name) => {
    const extension = extname(name);
    const stem = name.slice(0, name.length - extension.length);
    let free = name;
    for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${stem} (${n})${extension}`;
    taken.add(free.toLowerCase());
    return free;
  });
}
