// The rules for XML of an unknown kind, which are read off the document.

import { names } from '../html/tokens.ts';
import { isAddress, isIdentifier } from '../json-identifiers.ts';
import { type Attribute, type Element, isElement, isText, localOf, namespaceOf, ownText, type Tree } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';

const CODE = names('script style code programlisting screen synopsis math sql query regex');
const KEYS = names('id uid uuid guid key sku isbn ref href src url uri path class classname');
const PREFORMATTED = names('pre literallayout');
const NESTED = names('footnote fn indexterm');
/** These break a sentence even where text stands beside them. */
const BLOCKS = names(`p para simpara paragraph title heading h1 h2 h3 h4 h5 h6 div section list ul ol dl li item
  listitem itemizedlist orderedlist variablelist table informaltable tr td th row entry figure blockquote pre
  programlisting screen literallayout`);
const TEXT_ATTRIBUTES = names('alt title label caption tooltip placeholder hint summary description text');

const NO_SIBLINGS = new Set<string>();

/** Whether a value is for a program: a number, a date, a truth value, an address, encoded bytes or an identifier. */
export function isData(given: string, name: string): boolean {
  const value = given.trim();
  return (
    !/\p{L}/u.test(value) ||
    /^(?:true|false|null|\d{4}-\d\d-\d\dT[\d:.+Z-]+|[\w.+-]+@[\w-]+\.[\w.-]+)$|^[A-Za-z\d+/]{60}/.test(value) ||
    isAddress(value) ||
    isIdentifier(value, name, NO_SIBLINGS)
  );
}

export const attributeName = ({ parent, name }: Attribute): string => `${parent.name}/@${name}`;

/** With `hasIts`, the document names the attributes to translate itself. */
export function guessedVocabulary({ root, elements }: Tree, hasIts: boolean): Vocabulary {
  /** The names of the elements that hold text anywhere, and of the elements and attributes that hold more than data. */
  const [filled, worded, inline] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const isNamed = (list: ReadonlySet<string>, node: Element | Attribute): boolean =>
    list.has(localOf(node).toLowerCase());
  for (const element of elements) {
    for (const attribute of element.attributes)
      if (isNamed(TEXT_ATTRIBUTES, attribute) && !isData(attribute.value, attribute.name))
        worded.add(attributeName(attribute));
    if (!element.children.some(isText)) continue;
    filled.add(element.name);
    const within = element.children.filter(isElement);
    if (!worded.has(element.name) && (within.length > 0 || !isData(ownText(element), localOf(element))))
      worded.add(element.name);
    for (const child of within) if (!isNamed(BLOCKS, child)) inline.add(child.name);
  }
  const flowOf: Vocabulary['flowOf'] = (element) => {
    const { name, parent } = element;
    // The same name may be a field of a record elsewhere.
    if (!parent || !inline.has(name) || !(filled.has(parent.name) || flowOf(parent) === 'inline')) return 'block';
    return isNamed(NESTED, element) ? 'nested' : 'inline';
  };
  const namespace = namespaceOf(root);
  return {
    kind: `${namespace && `{${namespace}}`}${localOf(root)}`,
    isGuessed: true,
    flowOf,
    translates(element) {
      if (isNamed(CODE, element)) return false;
      if (element.children.some(isElement) || !filled.has(element.name) || flowOf(element) !== 'block')
        return undefined;
      return worded.has(element.name) && !isNamed(KEYS, element) ? undefined : false;
    },
    translatesAttribute: (attribute) => !hasIts && worded.has(attributeName(attribute)),
    keepsSpaces: (element) => isNamed(PREFORMATTED, element),
  };
}
