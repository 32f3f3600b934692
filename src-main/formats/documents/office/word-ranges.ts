import { type Atom, atom, group, hasWords, type Inline } from './inline.ts';

/** One end of a field, bookmark or comment, which Word marks in the flow of runs. Left alone, it is an atom. */
export interface Mark extends Atom {
  mark: 'begin' | 'instruction' | 'separate' | 'end' | 'rangeStart' | 'rangeEnd' | 'reference';
  /** An instruction's text, or what the marks of one range share. */
  value: string;
}

/** Fields that show the author's words. All others show what Word works out, such as a page number. */
const WORDED_FIELD = /^(?:HYPERLINK|REF|FORMTEXT|TOC|STYLEREF|DOCPROPERTY|TITLE|SUBJECT|QUOTE|GOTOBUTTON)$/;

/** Marks that are nested deeper stay unpaired. */
const MAX_NESTING = 20;

const markOf = (node: Inline): Partial<Mark> => ('mark' in node ? (node as Mark) : {});

export function field(instruction: string, open: Atom['markup'], result: Inline[], close: Atom['markup']): Inline {
  const name = /[A-Z]+/.exec(instruction.toUpperCase())?.[0] ?? '';
  const label = name === 'HYPERLINK' ? 'link' : `field ${name}`.trim();
  const worded = result.some((node) => node.kind === 'group' || (node.kind === 'text' && /\p{L}/u.test(node.text)));
  if (worded && WORDED_FIELD.test(name)) return group({ label, open, close, children: pairedRanges(result) });
  return { ...atom('word', label), markup: [...open, ...result, ...close] };
}

/** Folds each field, bookmark and comment whose two ends are both in `content`. */
export function paired(content: Inline[]): Inline[] {
  return content.some((node) => 'mark' in node) ? pairedRanges(pairedFields(content)) : content;
}

function pairedFields(content: Inline[]): Inline[] {
  const nodes: Inline[] = [];
  const open: { start: number; result?: number; instruction: string }[] = [];
  for (const node of content) {
    const { mark, value } = markOf(node);
    const inner = open.at(-1);
    if (mark === 'begin') open.push({ start: nodes.length, instruction: '' });
    else if (mark === 'instruction' && inner) inner.instruction += value;
    else if (mark === 'separate' && inner) inner.result = nodes.length + 1;
    else if (mark === 'end' && inner && open.pop() && open.length < MAX_NESTING) {
      const result = nodes.splice(inner.result ?? nodes.length);
      nodes.push(field(inner.instruction, nodes.splice(inner.start), result, [node]));
      continue;
    }
    nodes.push(node);
  }
  return nodes;
}

function pairedRanges(content: Inline[]): Inline[] {
  const nodes: Inline[] = [];
  const open: { start: number; value?: string }[] = [];
  for (const node of content) {
    const { mark, value, label = '' } = markOf(node);
    const previous = nodes.at(-1);
    if (mark === 'rangeStart' && open.length < MAX_NESTING) open.push({ start: nodes.length, value });
    // A range that opened inside this one and is still open crosses it, and stays unpaired.
    const [range] = mark === 'rangeEnd' ? open.splice(lastOrEnd(open, value)) : [];
    const children = range ? nodes.slice(range.start + 1) : [];
    if (range && children.some(hasWords)) {
      nodes.push(group({ label, open: nodes.splice(range.start).slice(0, 1), close: [node], children }));
    } else if (mark === 'reference' && previous?.kind === 'group' && previous.label === label)
      previous.close.push(node);
    else nodes.push(node);
  }
  return nodes;
}

function lastOrEnd(open: { value?: string }[], value: string | undefined): number {
  const index = open.findLastIndex((range) => range.value === value);
  return index < 0 ? open.length : index;
}
