import { Fragment, type KeyboardEvent, type ReactElement } from 'react';
import type { Range } from '../../../src-shared/segment.ts';
import type { Span, Translation } from '../../../src-shared/suggestion.ts';
import { useMemory } from '../../api/memory.ts';
import { Runs } from '../../components/segment-text.tsx';
import { isKeyFor } from '../../hooks/shortcuts.ts';
import { trimRange } from '../../text/runs.ts';
import { findPiece, type Place, useAttention } from './attention.ts';
import { INSPECTOR_ID } from './inspector/inspector.tsx';
import { LOOKS, lookOf } from './origins.ts';

interface Props {
  translation: Translation;
  differs: Range[];
  place: Place;
}

/** A translation as pieces to point at. It is one tab stop, and the arrow keys move within it. */
export function Pieces({ translation: { target, spans }, differs, place }: Props): ReactElement {
  const { languages } = useMemory();
  const { shown, choose, point, correct } = useAttention();
  const shownIndex = shown?.line === place.line && shown.engine === place.engine ? findPiece(spans, shown.piece) : -1;
  const pieces = layOut(target.text, spans);
  const tabStop = pieces.find(({ index }) => index === shownIndex) ?? pieces[0];

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (isKeyFor('confirm', event)) correct({ line: place.line, draft: target });
    else if (event.key === 'Enter') document.getElementById(INSPECTOR_ID)?.focus();
    else if (!moveFocus(event)) return;
    event.preventDefault();
  }

  if (pieces.length === 0) return <p className="muted">No translation.</p>;
  return (
    <div
      className="segment pieces"
      role="listbox"
      aria-label="Pieces"
      aria-orientation="horizontal"
      lang={languages.target}
      dir="auto"
      onKeyDown={onKeyDown}
    >
      {pieces.map((piece) => {
        const { span, index, gap, words } = piece;
        const here = { ...place, piece: { index, sourceStart: span.source[0]?.start } };
        return (
          <Fragment key={index}>
            <Runs segment={target} range={gap} />
            <span
              className="piece"
              role="option"
              aria-selected={index === shownIndex}
              aria-description={LOOKS[lookOf(span)].label}
              tabIndex={piece === tabStop ? 0 : -1}
              data-look={lookOf(span)}
              data-mended={Boolean(span.mends?.length)}
              onFocus={() => choose(here)}
              onPointerEnter={() => point(here)}
              onPointerLeave={() => point(undefined)}
            >
              <Runs segment={target} range={words} marks={{ differs }} />
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}

/** Each span that has words, and the space between it and the one before. */
function layOut(text: string, spans: Span[]): { span: Span; index: number; gap: Range; words: Range }[] {
  let [spanEnd, wordsEnd] = [0, 0];
  return spans.flatMap((span, index) => {
    spanEnd += span.text.length;
    const words = trimRange(text, { start: spanEnd - span.text.length, end: spanEnd });
    if (words.start === words.end) return [];
    const gap = { start: wordsEnd, end: words.start };
    wordsEnd = words.end;
    return { span, index, gap, words };
  });
}

/** Says whether the key was one that moves between pieces. */
function moveFocus({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): boolean {
  const options = [...currentTarget.querySelectorAll<HTMLElement>('[role="option"]')];
  const at = options.indexOf(target as HTMLElement);
  const rightwards = currentTarget.matches(':dir(rtl)') ? -1 : 1;
  const to = { ArrowRight: at + rightwards, ArrowLeft: at - rightwards, Home: 0, End: options.length - 1 }[key];
  if (to !== undefined) options[to]?.focus();
  return to !== undefined;
}
