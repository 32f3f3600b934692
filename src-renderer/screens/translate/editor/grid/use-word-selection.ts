import { type KeyboardEvent, type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import type { Range } from '../../../../../src-shared/segment.ts';
import { writingDirection } from '../../../../text/format.ts';
import { useEditor } from '../context.ts';
import { useHandlers } from '../keys/use-commands.ts';

/** The place in the page of an offset in the text. Between two nodes, an end belongs to the first and a start to the second. */
function pointAt(element: Element, offset: number, isEnd: boolean): [Node, number] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let left = offset;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement?.closest('.tag')) continue;
    if (left < node.length + Number(isEnd)) return [node, left];
    left -= node.length;
  }
  return [element, 0];
}

function wordsOf(text: string): Range[] {
  return [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
    .filter(({ segment }) => segment.trim() !== '')
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));
}

interface Listeners {
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
}

/**
 * Selects words of the source from the keyboard. It is the browser's own selection, so whatever works on words that were
 * selected with the mouse works on these.
 */
export function useWordSelection(holder: RefObject<HTMLElement | null>, text: string): Listeners {
  const { session, languages } = useEditor();
  const words = useMemo(() => wordsOf(text), [text]);
  const [chosen, setChosen] = useState<[anchor: number, head: number]>();
  const spanned = chosen?.flatMap((at) => words[at] ?? []).sort((a, b) => a.start - b.start);
  const range = spanned?.length === 2 ? { start: spanned[0].start, end: spanned[1].end } : undefined;

  // Marks that arrive replace the text's nodes, so it is selected anew after every render.
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element || !range) return;
    getSelection()?.setBaseAndExtent(...pointAt(element, range.start, false), ...pointAt(element, range.end, true));
  });
  useHandlers({
    focusSource() {
      if (chosen) return session.field?.focus();
      holder.current?.focus();
      return setChosen([0, 0]);
    },
  });

  return {
    onBlur: () => setChosen(undefined),
    onKeyDown(event) {
      const [anchor, head] = chosen ?? [0, 0];
      const right = writingDirection(languages.source) === 'rtl' ? -1 : 1;
      const to = { ArrowRight: head + right, ArrowLeft: head - right, Home: 0, End: words.length - 1 }[event.key];
      if (to !== undefined) {
        const next = Math.max(0, Math.min(words.length - 1, to));
        setChosen([event.shiftKey ? anchor : next, next]);
      } else if (event.key === 'Enter' && range) session.insertText(text.slice(range.start, range.end));
      else if (event.key === 'Escape') session.field?.focus();
      else return;
      event.preventDefault();
    },
  };
}
