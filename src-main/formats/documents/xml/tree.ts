// An XML document as a tree in which everything knows where it stands. No DTD is read, and no entity of one is expanded.

import type { Range } from '../../../../src-shared/segment.ts';
import { parseRecords } from '../../xml/read.ts';
import type { TextFile } from '../text-file.ts';

/** The range is that of the value, without its quotes. */
export interface Attribute extends Range {
  kind: 'attribute';
  name: string;
  value: string;
  parent: Element;
}

export interface Element extends Range {
  kind: 'element';
  /** With its prefix, if it has one. */
  name: string;
  attributes: Attribute[];
  children: Node[];
  parent?: Element;
  /** What lies between its tags. If it has only one, this is empty and at its end. */
  content: Range;
}

/** An `entity` is a reference to one that a DTD declares. An `aside` is a comment or a processing instruction. */
export interface Leaf extends Range {
  kind: 'text' | 'cdata' | 'entity' | 'aside';
  /** What it reads as. Of an entity or an aside, its markup. */
  value: string;
}

export type Node = Element | Leaf;

export interface Tree {
  root: Element;
  doctype: string;
  /** In the order of the document. */
  elements: Element[];
}

/** Global. */
export const ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)[\p{L}_:][\p{L}\p{N}_:.-]{0,200};/gu;
/** Global. */
export const REFERENCE = /&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g;

const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const NAME = /[^\s/>]+/y;
const ATTRIBUTE = /\s+([^\s=/>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const ENDINGS: Record<string, string | undefined> = { '<!--': '-->', '<?': '?>', '"': '"', "'": "'", '[': ']' };

export function decoded(raw: string): string {
  if (!raw.includes('&')) return raw;
  return raw.replace(REFERENCE, (_, code, name) => PREDEFINED[name] ?? String.fromCodePoint(Number(`0${code}`)));
}

function doctypeEnd(text: string, start: number): number {
  const signs = /<!--|<\?|["'[\]>]/g;
  signs.lastIndex = start;
  let inSubset = false;
  for (let sign = signs.exec(text)?.[0]; sign; sign = signs.exec(text)?.[0]) {
    if (sign === '>' && !inSubset) return signs.lastIndex;
    if (sign === '[' || sign === ']') inSubset = sign === '[';
    else if (sign !== '>') signs.lastIndex = past(text, ENDINGS[sign] ?? '', signs.lastIndex);
  }
  return text.length;
}

function past(text: string, ending: string, from: number): number {
  const at = text.indexOf(ending, from);
  return at < 0 ? text.length : at + ending.length;
}

function addText({ children }: Element, text: string, start: number, end: number): void {
  let done = start;
  const addUpTo = (to: number): void => {
    if (to > done) children.push({ kind: 'text', start: done, end: to, value: decoded(text.slice(done, to)) });
  };
  const raw = text.slice(start, end);
  for (const { 0: value, index } of raw.includes('&') ? raw.matchAll(ENTITY) : []) {
    addUpTo(start + index);
    done = start + index + value.length;
    children.push({ kind: 'entity', start: start + index, end: done, value });
  }
  addUpTo(end);
}

function startTag(text: string, start: number, parent: Element | undefined): Element {
  NAME.lastIndex = start + 1;
  const name = NAME.exec(text)?.[0] ?? '';
  const content = { start: 0, end: 0 };
  const element: Element = { kind: 'element', name, start, end: 0, attributes: [], children: [], parent, content };
  let at = start + 1 + name.length;
  ATTRIBUTE.lastIndex = at;
  for (let found = ATTRIBUTE.exec(text); found; found = ATTRIBUTE.exec(text)) {
    const raw = found[2] ?? found[3];
    at = ATTRIBUTE.lastIndex;
    const [value, end] = [decoded(raw.replace(/[\t\n]/g, ' ')), at - 1];
    element.attributes.push({
      kind: 'attribute',
      name: found[1],
      value,
      start: end - raw.length,
      end,
      parent: element,
    });
  }
  element.end = content.start = content.end = past(text, '>', at);
  return element;
}

/** Refuses what is not well formed, or is nested too deep. */
export function readTree(file: TextFile, name: string): Tree {
  const { text } = file;
  // The checking parser knows no DTD, so it is not shown the references that one may declare.
  const checked = text.includes('<!DOCTYPE') ? text.replace(ENTITY, (found) => '_'.repeat(found.length)) : text;
  parseRecords(checked, name, { name: 'XML', records: [] }, () => {});

  const elements: Element[] = [];
  let doctype = '';
  let open: Element | undefined;
  for (let done = 0, start = text.indexOf('<'); start >= 0; start = text.indexOf('<', done)) {
    if (open) addText(open, text, done, start);
    if (text[start + 1] === '/') {
      done = past(text, '>', start);
      if (open) [open.content.end, open.end] = [start, done];
      open = open?.parent;
    } else if (text[start + 1] === '?' || text.startsWith('<!--', start)) {
      done = text[start + 1] === '?' ? past(text, '?>', start + 2) : past(text, '-->', start + 4);
      open?.children.push({ kind: 'aside', start, end: done, value: text.slice(start, done) });
    } else if (text.startsWith('<![CDATA[', start)) {
      done = past(text, ']]>', start);
      open?.children.push({ kind: 'cdata', start, end: done, value: text.slice(start + '<![CDATA['.length, done - 3) });
    } else if (text[start + 1] === '!') {
      done = doctypeEnd(text, start);
      doctype = text.slice(start, done);
    } else {
      const element = startTag(text, start, open);
      open?.children.push(element);
      elements.push(element);
      done = element.end;
      if (text[done - 2] !== '/') open = element;
    }
  }
  if (elements.length === 0) throw file.fault(0, 'the XML is broken (its DOCTYPE never ends). Mend it.');
  return { root: elements[0], doctype, elements };
}

export const isElement = (node: Node): node is Element => node.kind === 'element';

/** Whether it is text that is more than white space. */
export const isText = (node: Node): node is Leaf =>
  (node.kind === 'text' || node.kind === 'cdata') && /[^ \t\n]/.test(node.value);

export const localOf = ({ name }: { name: string }): string => name.slice(name.indexOf(':') + 1);

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  return element?.attributes.find((attribute) => attribute.name === name)?.value;
}

/** The namespace that a prefix stands for at an element. The empty prefix gives the default one. */
export function namespaceAt(element: Element | undefined, prefix: string): string {
  if (prefix === 'xml') return 'http://www.w3.org/XML/1998/namespace';
  if (!element) return '';
  return attributeOf(element, prefix ? `xmlns:${prefix}` : 'xmlns') ?? namespaceAt(element.parent, prefix);
}

export function namespaceOf(node: Element | Attribute): string {
  const prefix = node.name.slice(0, Math.max(0, node.name.indexOf(':')));
  return node.kind === 'element' ? namespaceAt(node, prefix) : prefix && namespaceAt(node.parent, prefix);
}

/** The text that stands in the element itself. */
export function ownText({ children }: Element): string {
  return children.map((node) => (node.kind === 'text' || node.kind === 'cdata' ? node.value : '')).join('');
}

export function textIn(node: Node | Attribute): string {
  if (node.kind === 'element') return node.children.map(textIn).join('');
  return node.kind === 'aside' ? '' : node.value;
}
