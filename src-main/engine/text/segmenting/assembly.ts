import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import type { CutUnit, Piece } from './pieces.ts';

/** Chinese and Japanese letters, and their full-width marks, which carry their own space. */
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff65][\p{Pe}\p{Pf}"']*$/u;
const PLAIN_SPACE = /^[ \u3000]*$/;

type Neighbours = [before: string, after: string];

/** The space between two translated sentences, given the space between their sources. */
function spaceBetween(gap: string, sources: Neighbours, targets: Neighbours): string {
  if (!PLAIN_SPACE.test(gap)) return gap;
  const bringSpace = ([before, after]: Neighbours): boolean => /\s/.test(before.slice(-1) + after.slice(0, 1));
  if (bringSpace(targets) && !bringSpace(sources)) return '';
  const [wasUnspaced, isUnspaced] = [sources, targets].map(([before]) => UNSPACED_END.test(before.slice(-8)));
  if (wasUnspaced === isUnspaced) return gap;
  return isUnspaced ? '' : ' ';
}

/** One after another. A pair of tags that is closed and at once opened again runs on. */
export function concatenate(parts: readonly Segment[]): Segment {
  let text = '';
  const tags: Tag[] = [];
  for (const part of parts) {
    for (const tag of part.tags) {
      const at = text.length + tag.at;
      const last = tags.at(-1);
      if (tag.kind === 'open' && last?.kind === 'close' && last.id === tag.id && last.at === at) tags.pop();
      else tags.push({ ...tag, at });
    }
    text += part.text;
  }
  return { text, tags };
}

function wrapped({ opening, closing }: Piece, { text, tags }: Segment): Segment {
  return { text, tags: [...opening, ...tags, ...closing.map((tag) => ({ ...tag, at: text.length }))] };
}

/** Puts a unit together again from its pieces' translations, which have the unit's tags. One without stays as it was. */
export function assembleUnit({ pieces, gaps }: CutUnit, targets: readonly (Segment | undefined)[]): Segment {
  const written = pieces.map(({ source }, index) => targets[index] ?? source);
  const parts = pieces.flatMap((piece, index) => {
    const gap = gaps[index];
    const body = wrapped(piece, written[index]);
    if (index === 0 || !targets[index - 1]) return [gap, body];
    const sources: Neighbours = [pieces[index - 1].source.text, piece.source.text];
    const text = spaceBetween(gap.text, sources, [written[index - 1].text, body.text]);
    if (text === gap.text) return [gap, body];
    const place = ({ kind, at }: Tag): number =>
      kind === 'close' && at === gap.text.length ? text.length : Math.min(at, text.length);
    let at = 0;
    const tags = gap.tags.map((tag) => {
      at = Math.max(at, place(tag));
      return { ...tag, at };
    });
    return [{ text, tags }, body];
  });
  return concatenate([...parts, gaps[pieces.length]]);
}
