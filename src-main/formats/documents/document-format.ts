import type { LengthLimit } from '../../../src-shared/length-limit.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { SegmentOrigin, SegmentRole, SegmentStatus } from '../../../src-shared/translation-job.ts';
import type { XmlOutline, XmlRules } from '../../../src-shared/xml-rules.ts';

/** A document is held whole. The limit applies to a packed one when it is unpacked, too. */
export const MAX_DOCUMENT_MEGABYTES = 200;

/** A stretch of a document that is translated as one: a paragraph, a cell, a string, or a bilingual file's segment. */
export interface DocumentUnit {
  /** Tags that only wrap the whole unit are left out: the writer puts them back. */
  source: Segment;
  /** Set where the file has fixed the segment, so that it is neither broken into sentences nor joined to another. */
  whole?: true;
  /** What a bilingual file holds already. Its tags have the ids of the source's. */
  target?: Segment;
  status?: SegmentStatus;
  origin?: SegmentOrigin;
  /** The rate of the match that the target came from. */
  match?: number;
  locked?: true;
  /** The file's comments for the translator. */
  note?: string;
  /** The string id, in formats that have one. */
  key?: string;
  /** Where the unit stands if not in the main text, such as "Footnote" or "Slide 3". */
  place?: string;
  role?: SegmentRole;
  /** A unit that has any is not broken into sentences. */
  limits?: LengthLimit[];
}

/** A unit's translation. Its tags are properly nested, and are known by the `id` and `kind` of the source's. */
export interface UnitTranslation {
  target: Segment;
  status: SegmentStatus;
  origin?: SegmentOrigin;
  /** The rate of the match that the target came from. */
  match?: number;
  locked?: boolean;
}

/** Told of a translation that is not written, and of the text that stands in its place. */
export type Warn = (reason: string, text: string) => void;

export interface OpenDocument {
  /** In reading order. */
  units: DocumentUnit[];
  /** What the file says of its languages. */
  languages?: Partial<LanguagePair>;
  /** The encoding that the file was read in, if it is a text file. */
  encoding?: string;
  warnings: string[];
  /** Where markup or messages inside strings have been parsed: the same file, with each string as one unit of text. */
  literal?: OpenDocument;
  /** Set on XML in which the user may choose what is text: the rules that it was read with, and what there is to choose. */
  xml?: { rules: XmlRules; outline(): XmlOutline };
  /** The file with one translation for each unit. A unit whose entry is undefined stays as it is, like all else. */
  write(translations: readonly (UnitTranslation | undefined)[], warn?: Warn): Uint8Array;
}

export interface DocumentOptions {
  /** The file's name, for messages. */
  name: string;
  /** The languages that it is translated from and to. */
  languages: LanguagePair;
  /** Overrides the encoding that the file declares. */
  encoding?: string;
  /** The fragments of the links in the files that are translated with this one. */
  linked?: readonly string[];
  /** The user's choices for kinds of XML. Those for the file's kind are used. */
  xmlRules?: readonly XmlRules[];
}

export interface DocumentFormat {
  name: string;
  /** In lower case, without the dot. */
  extensions: string[];
  open(bytes: Uint8Array, options: DocumentOptions): OpenDocument;
}
