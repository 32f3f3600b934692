import { Fragment, type KeyboardEvent, type ReactElement } from 'react';
import { isDoubtful } from '../../../src-shared/confidence.ts';
import type { Range } from '../../../src-shared/segment.ts';
import type { Span, Translation } from '../../../src-shared/suggestion.ts';
import { trimRange } from '../../text/runs.ts';
import { Runs } from '../segment-text.tsx';
import { useCiting } from './citing.ts';
import { LOOKS, lookOf } from './origins.ts';
import { findPiece, type PiecePlace } from './piece-place.ts';
import './provenance.css';

interface Props {
  translation: Translation;
  differs?: Range[];
  /** Whether the pieces that the engine doubts stand out. */
  marksDoubts?: boolean;
  /** Whether origins show only while the translation is pointed at, or has the focus. */
  isPlain?: boolean;
  shown?: PiecePlace;
  onFocus(piece: PiecePlace): void;
  /** Without a piece when the pointer leaves one. */
  onPoint(piece?: PiecePlace): void;
  /** Gets the keys that do not move between pieces. */
  onKeyDown?(event: KeyboardEvent): void;
}

/** A translation as pieces to point at. It is one tab stop, and the arrow keys move within it. */
export function Pieces({ translation, differs, marksDoubts, isPlain, shown, ...on }: Props): ReactElement {
  const { target, spans } = translation;
  const { languages } = useCiting();
  const shownIndex = findPiece(spans, shown);
  const pieces = layOut(target.text, spans);
  const tabStop = pieces.find(({ index }) => index === shownIndex) ?? pieces[0];
  const doubts = ({ confidence }: Span): boolean => Boolean(marksDoubts) && isDoubtful(confidence);

  if (pieces.length === 0) return <p className="muted">No translation.</p>;
  return (
    <div
      className="segment pieces"
      role="listbox"
      aria-label="Pieces"
      aria-orientation="horizontal"
      lang={languages.target}
      dir="auto"
      data-origins={!isPlain}
      onKeyDown={(event) => (moveFocus(event) ? event.preventDefault() : on.onKeyDown?.(event))}
    >
      {pieces.map((piece, at) => {
        const { span, index, gap, words } = piece;
        const here = { index, sourceStart: span.source[0]?.start };
        const isDoubted = doubts(span);
        return (
          <Fragment key={index}>
            {/* Doubtful pieces that follow each other are shaded in one stroke. */}
            <span data-doubtful={isDoubted && at > 0 && doubts(pieces[at - 1].span)}>
              <Runs segment={target} range={gap} />
            </span>
            <span
              className="piece"
              role="option"
              aria-selected={index === shownIndex}
              aria-description={`${LOOKS[lookOf(span)].label}${isDoubted ? ', doubtful' : ''}`}
              tabIndex={piece === tabStop ? 0 : -1}
              data-look={lookOf(span)}
              data-mended={Boolean(span.mends?.length)}
              data-doubtful={isDoubted}
              onFocus={() => on.onFocus(here)}
              onPointerEnter={() => on.onPoint(here)}
              onPointerLeave={() => on.onPoint()}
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
