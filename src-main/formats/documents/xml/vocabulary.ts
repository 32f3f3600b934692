import type { Slot } from '../slots.ts';
import type { Flow } from './its.ts';
import type { Attribute, Element } from './tree.ts';

/** The rules for one kind of XML. The file's own ITS markup and the user's choices come before them. */
export interface Vocabulary {
  /** What the user's choices are kept under. Absent for a program's strings, where there is nothing to choose. */
  kind?: string;
  /** Undefined leaves an element as its parent is. */
  translates(element: Element): boolean | undefined;
  translatesAttribute(attribute: Attribute): boolean;
  flowOf(element: Element): Flow;
  keepsSpaces?(element: Element): boolean;
  /** The slots of an element whose text has a syntax of its own. Undefined for one that is read as usual. */
  slotsOf?(element: Element): Slot[] | undefined;
  /** Where the values of attributes have escapes besides those of XML. */
  attributeSyntax?: { read(value: string): string; write(text: string): string };
  /** Set where text and data are told apart by their looks. Then HTML is sought in texts, and identifiers are locked. */
  isGuessed?: boolean;
}
