import type { Segment } from './segment.ts';

/** What the user says of an element, such as `note`, or of an attribute, such as `img/@alt`. */
export interface XmlChoice {
  name: string;
  /** Whether it is translated. An element passes this on to those within it. */
  text?: boolean;
  /** Whether the element stands within a sentence, as a tag. */
  inline?: boolean;
}

/** Where the user departs from the defaults, for one kind of document. */
export interface XmlRules {
  /** `DITA`, or else the root element with its namespace, as in `{urn:shop}catalog`. */
  kind: string;
  choices: XmlChoice[];
}

/** An element or an attribute of a document, and how it was read in at least one place. */
export interface XmlItem extends XmlChoice {
  text: boolean;
  count: number;
  /** The start of the first text that it holds. */
  sample?: string;
  /** Set if the file itself says, in every place, whether it is translated. */
  isMarked?: boolean;
}

/** In the order in which they first occur, with each element's attributes after it. */
export type XmlOutline = XmlItem[];

export const MAX_XML_CHOICES = 2000;

export const MAX_PREVIEWED_SEGMENTS = 200;

/** The name under which rules are uploaded with files, to be tried on them. */
export const TRIED_RULES_FILE = 'xml-rules.json';

/** What a file would bring to a job under some rules. */
export interface XmlPreview {
  rules: XmlRules;
  outline: XmlOutline;
  segments: number;
  words: number;
  /** The first segments. */
  shown: { source: Segment; place?: string; locked: boolean }[];
}
