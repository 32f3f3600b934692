// What formats call headings, list items, cells and notes.

import type { SegmentRole } from '../../../src-shared/translation-job.ts';
import type { XmlElement } from '../xml/element.ts';
import type { DocumentUnit } from './document-format.ts';
import type { Slot } from './slots.ts';

/** The elements of HTML, DITA, DocBook, OpenDocument and Markdown's syntax tree, and the types of XLIFF. */
const NAMES: [SegmentRole, RegExp][] = [
  ['heading', /^(?:h[1-6]?|(?:sub)?title|(?:atx|setext)?heading\d?)$/],
  ['item', /^(?:li|sli|dt|dd|step|list-?item)$/],
  ['cell', /^(?:td|th|(?:st)?entry|(?:table-?)?cell|tableheading)$/],
  ['note', /^(?:fn|(?:foot|end)?note|notes|annotation)$/],
];

const STYLES: [SegmentRole, RegExp][] = [
  ['heading', /\b(?:(?:sub)?(?:head(?:ing|line)?|title)|h(?=[1-6]\b))(?![a-z])/i],
  ['item', /\b(?:bullet|list\b|numbered)/i],
];

/** The role of an element or a type, whatever its prefix: `li`, `x-html-h1`, `sdl:footnote`. */
export function roleNamed(name: string = ''): SegmentRole | undefined {
  const bare = name.toLowerCase().replace(/^(?:x-)?(?:html-|tm-|[\w-]+:)?/, '');
  return NAMES.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** What the name of a paragraph style tells, such as "Heading 2" or "List Bullet". */
export function roleOfStyle(name: string = ''): SegmentRole | undefined {
  return STYLES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** How far up a role is sought. It keeps the work linear, however deep the markup. */
export const ROLE_REACH = 8;

/** The role of the nearest element that has one. `nameOf` may give a type in place of the element's name. */
export function roleAround<Node extends { name: string; parent?: Node | null }>(
  node: Node,
  nameOf: (node: Node) => string | undefined = ({ name }) => name,
): SegmentRole | undefined {
  let outer: Node | null | undefined = node;
  for (let depth = 0; outer && depth < ROLE_REACH; depth++, outer = outer.parent) {
    const role = roleNamed(nameOf(outer));
    if (role) return role;
  }
  return undefined;
}

/** What an XLIFF unit or a group round it says: `restype` in 1.2, and in 2 the format style or the `type`. */
export function roleInXliff(unit: XmlElement): SegmentRole | undefined {
  return roleAround(unit, ({ attributes }) => attributes.restype ?? attributes['fs:fs'] ?? attributes.type);
}

export function giveRole(unit: DocumentUnit, role: SegmentRole | undefined): void {
  if (role) unit.role = role;
}

/** Gives it to a paragraph's own slot, and not to the texts within its tags. */
export function giveParagraphRole([first]: Slot[], role: SegmentRole | undefined): void {
  if (first && !first.unit.place) giveRole(first.unit, role);
}
