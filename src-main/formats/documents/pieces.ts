import type { Range, Segment, Tag } from '../../../src-shared/segment.ts';
import { hasWords, outermost, type Slot } from './slots.ts';
import { applyEdits, type Edit } from './text-file.ts';

/** A stretch of text, or an inline tag, of a paragraph in a markup language. */
export interface Piece extends Range {
  kind: 'text' | Tag['kind'];
  /** The text as it is read, in which LF is a line break that shows. Or the tag's code. */
  value: string;
  /** What an opening tag has in common with its closing tag. */
  name?: string;
  /** Set on a tag that stands for words, such as code. It stays in the segment even at an edge. */
  movable?: boolean;
  /** Set on a closing tag whose code must change with the text that it closes, so that it is never left outside. */
  bound?: boolean;
  /** The texts within a tag, such as an image's description. */
  slots?: Slot[];
}

/** Finds the piece that a tag of the target stands for, with the texts within it translated. */
export type PieceOf<P> = (tag: Tag) => P | undefined;

/** The index of each tag's partner. Tags that would cross, or that lack one, get none. */
function partners(pieces: Piece[]): Map<number, number> {
  const [found, unclosed] = [new Map<number, number>(), new Map<string | undefined, number>()];
  const open: number[] = [];
  pieces.forEach(({ kind, name }, i) => {
    if (kind === 'open') {
      open.push(i);
      unclosed.set(name, (unclosed.get(name) ?? 0) + 1);
    }
    while (kind === 'close' && unclosed.get(name)) {
      const top = open.pop() ?? 0;
      unclosed.set(pieces[top].name, (unclosed.get(pieces[top].name) ?? 0) - 1);
      if (pieces[top].name !== name) continue;
      found.set(top, i).set(i, top);
      break;
    }
  });
  return found;
}

/** The first and the last piece, once space, idle tags and tags that wrap all the rest are left outside. */
function core(pieces: Piece[], partner: Map<number, number>): [number, number] {
  const counts = ({ kind, value, movable, bound }: Piece): boolean =>
    kind === 'text' ? value.trim() !== '' : !!(movable || bound);
  const [first, last] = [pieces.findIndex(counts), pieces.findLastIndex(counts)];
  const within = (i: number = -1): boolean => i >= first && i <= last;
  let [from, to] = [first, last];
  for (let i = 0; i < first && from === first; i++) if (within(partner.get(i))) from = i;
  for (let i = pieces.length - 1; i > last && to === last; i--) if (within(partner.get(i))) to = i;
  return [from, to];
}

/** What the ranges of pieces are in. */
export interface MarkupSource {
  text: string;
  /** Where the text stands in a container that marks each line, the same with spaces for those marks. */
  unquoted?: string;
  /** Set where all white space within a paragraph shows. */
  keepsSpaces?: boolean;
}

/** A paragraph's slot, if it has words, and then the slots within its tags. */
export function paragraphSlots<P extends Piece>(
  { text, unquoted = text, keepsSpaces }: MarkupSource,
  pieces: P[],
  render: (target: Segment, pieceOf: PieceOf<P>, range: Range) => string,
  place?: string,
): Slot[] {
  const inner = pieces.flatMap(({ slots }) => slots ?? []);
  if (!pieces.some(({ kind, value }) => kind === 'text' && hasWords(value))) return inner;
  const partner = partners(pieces);
  const [from, to] = core(pieces, partner);
  const source: Segment = { text: '', tags: [] };
  const [ids, known] = [new Map<number | undefined, number>(), new Map<number, P>()];
  const keyOf = ({ id, kind }: Tag): number => (kind === 'close' ? -id : id);
  let stretch = '';
  for (let i = from; i <= to; i++) {
    const piece = pieces[i];
    if (piece.kind === 'text') stretch += piece.value;
    if (piece.kind !== 'text' || i === to) {
      if (!keepsSpaces) stretch = stretch.replace(/ {2,}/g, ' ').replace(/ ?\n ?/g, '\n');
      if (!source.text && source.tags.length === 0) stretch = stretch.replace(keepsSpaces ? /^[ \t\n]+/ : /^ /, '');
      source.text +=
        piece.kind === 'text' ? stretch.replace(keepsSpaces ? /(?<![ \t\n])[ \t\n]+$/ : / $/, '') : stretch;
      stretch = '';
    }
    if (piece.kind === 'text') continue;
    const id = ids.get(partner.get(i)) ?? ids.set(i, ids.size + 1).size;
    const tag: Tag = { kind: partner.has(i) ? piece.kind : 'empty', id, at: source.text.length, code: piece.value };
    source.tags.push(tag);
    known.set(keyOf(tag), piece);
  }
  let [start, end] = [pieces[from].start, pieces[to].end];
  while (pieces[from].kind === 'text' && /[ \t\n\f]/.test(unquoted[start])) start++;
  while (pieces[to].kind === 'text' && /[ \t\n\f]/.test(unquoted[end - 1])) end--;
  const lookUp = (tag: Tag, take: (slot: Slot) => Edit[]): P | undefined => {
    const piece = known.get(keyOf(tag));
    const edits = piece?.slots?.flatMap(take);
    return piece && edits?.length ? { ...piece, value: applyEdits(text, outermost(edits), piece) } : piece;
  };
  const unit = place ? { source, place } : { source };
  return [
    { unit, start, end, render: (target, take) => render(target, (tag) => lookUp(tag, take), { start, end }) },
    ...inner,
  ];
}

/** A text piece in a language that shows any run of white space as one space. */
export function flowingText(text: string, start: number, end: number): Piece {
  return { kind: 'text', start, end, value: text.slice(start, end).replace(/[\t\n\f]/g, ' ') };
}
