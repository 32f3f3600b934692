/** A kind of file that is read. */
export interface FileKind {
  name: string;
  /** In lower case, without the dot. */
  extensions: string[];
}

/** A kind of file that is written. */
export interface ExportKind {
  /** What a menu calls it. */
  name: string;
  extension: string;
}

/** What the registries of readers and writers hold, for the screens. */
export interface Formats {
  imports: (FileKind & { isTable?: boolean })[];
  documents: FileKind[];
  exports: Record<'examples' | 'terms' | 'evaluation', ExportKind[]>;
}

/** Whether a file's name ends in an extension of these kinds, with or without a further `.gz`. */
export function isOfKind(name: string, kinds: FileKind[]): boolean {
  const extension = /\.(\w+)$/.exec(name.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
  return kinds.some(({ extensions }) => extensions.includes(extension));
}

/** Whether a file surely holds both languages. A `.txt` may be a table, but is more often a text in one. */
export function isBilingual(name: string, { imports }: Pick<Formats, 'imports'>): boolean {
  return isOfKind(name, imports) && !/\.txt(\.gz)?$/i.test(name);
}
