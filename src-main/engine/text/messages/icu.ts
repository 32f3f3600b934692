// The syntax of ICU messages: parsing, and the quoting of apostrophes.

import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Range, Segment, Tag } from '../../../../src-shared/segment.ts';
import type { PluralType } from '../plurals.ts';
import { insertion, isMarkup, writeMarkup } from './markup.ts';

/** The most plurals and selects that may stand one inside another. */
export const MAX_DEPTH = 5;

export interface Choice {
  kind: 'choice';
  name: string;
  type: PluralType | 'select';
  offset: number;
  branches: Map<string, Node[]>;
}

/** `count` is a `#`. `within` is the choice that a node stands in. */
export interface Leaf extends Range {
  kind: 'text' | 'argument' | 'count';
  name?: string;
  within?: Choice;
}

export type Node = Leaf | Choice;

/** In `Parsed.text`, this noncharacter stands for each tag of the segment. */
export const TAG_SIGN = '\uffff';

export interface Parsed {
  text: string;
  /** By offset in `text`. */
  tags: Map<number, Tag>;
  nodes: Node[];
}

const CHOICE = /\{\s*[^\s{},]{1,100}\s*,\s*(?:plural|select|selectordinal)\s*,/;
const TYPED_ARGUMENT = /\{\s*[^\s{},]{1,100}\s*,\s*(?:number|date|time)\s*[,}]/;
/** Types of ICU that the parser lacks. It reads them as it does numbers. */
const OTHER_TYPES = /(?<=\{\s?\w{1,60}\s?,\s?)(?:spellout|ordinal|duration)(?=\s?[,}])/g;

/** Whether a text has a plural or a select, sound or not. */
export function hasChoice(text: string): boolean {
  return text.includes('{') && CHOICE.test(text);
}

/** Whether a text can be in no other syntax than ICU's. i18next has the same arguments in two braces. */
export function isIcu(text: string): boolean {
  return hasChoice(text) || (TYPED_ARGUMENT.test(text) && !text.includes('{{'));
}

export function isChoice(node: Node): node is Choice {
  return node.kind === 'choice';
}

/** The nodes, and all within their branches. */
export function allNodes(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => (isChoice(node) ? [node, ...allNodes([...node.branches.values()].flat())] : [node]));
}

/** A message, or what is wrong with it, as the end of a sentence. Markup is text to it. */
export function parseIcu(segment: Segment): Parsed | string {
  const signs = segment.tags.map((tag) => ({ ...tag, code: TAG_SIGN }));
  const { text } = writeMarkup({ text: segment.text, tags: signs }, () => true);
  const tags = new Map(segment.tags.map((tag, rank) => [tag.at + rank, tag]));
  const options = { captureLocation: true, ignoreTag: true, requiresOtherClause: false, shouldParseSkeletons: false };
  try {
    const elements = parse(
      text.replace(OTHER_TYPES, (type) => 'number'.padEnd(type.length)),
      options,
    );
    return { text, tags, nodes: nodesOf(elements, 0) };
  } catch (error) {
    if (error instanceof RangeError) return `its plurals and selects are nested more than ${MAX_DEPTH} deep`;
    if (!(error instanceof SyntaxError)) throw error;
    if (error.message.includes('CLOSING_BRACE')) return 'its braces do not pair up, or an apostrophe quotes one';
    return error.message.includes('DUPLICATE')
      ? 'a branch is there twice'
      : 'what stands in braces is no argument or branch';
  }
}

function nodesOf(elements: MessageFormatElement[], depth: number, within?: Choice): Node[] {
  if (depth > MAX_DEPTH) throw new RangeError();
  return elements.map((element): Node => {
    const [start, end] = [element.location?.start.offset ?? 0, element.location?.end.offset ?? 0];
    if (element.type === TYPE.literal) return { kind: 'text', start, end, within };
    if (element.type === TYPE.pound) return { kind: 'count', start, end, within, name: within?.name };
    const name = element.value;
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return { kind: 'argument', start, end, name };
    if (name.includes(TAG_SIGN)) throw new SyntaxError();
    const choice: Choice = { kind: 'choice', name, type: 'select', offset: 0, branches: new Map() };
    if (element.type === TYPE.plural) {
      choice.type = element.pluralType === 'ordinal' ? 'selectordinal' : 'plural';
      choice.offset = element.offset;
    }
    for (const [selector, { value }] of Object.entries(element.options))
      choice.branches.set(selector, nodesOf(value, depth + 1, choice));
    return choice;
  });
}

/**
 * Doubles each apostrophe that ICU would take for the start of a quotation, which at the end of a branch is any. The
 * second is a tag, which `writeMarkup` writes. What is quoted by hand, as in `''` and `'{'`, stays.
 */
export function withQuoting(
  { text, tags }: Segment,
  which: 'all' | 'in branch' | 'before syntax' = 'in branch',
): Segment {
  const codesAt = new Map<number, string>();
  for (const tag of tags) codesAt.set(tag.at, (codesAt.get(tag.at) ?? '') + (isMarkup(tag) ? tag.code : TAG_SIGN));
  const seconds = [...text.matchAll(/''|'[{}]'|'/g)].flatMap(({ 0: found, index }) => {
    // A tag of the file may be markup or a placeholder once the file is merged.
    const next = codesAt.get(index + 1) ?? text[index + 1] ?? (which === 'in branch' ? '}' : '');
    const quotes = /^[{}#<>|'\uffff]/.test(next) || codesAt.get(index)?.endsWith("'");
    return found === "'" && (which === 'all' || quotes) ? insertion("'", index + 1) : [];
  });
  return { text, tags: [...seconds, ...tags].sort((a, b) => a.at - b.at) };
}
