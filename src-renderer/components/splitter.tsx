import { type ReactElement, useState } from 'react';
import './splitter.css';

/** In percent of the parent's height. */
const [MIN, USUAL, MAX, STEP] = [10, 35, 70, 5];

/** Sets the height of the element after it in a column, by dragging or with the arrow keys. */
export function Splitter({ label }: { label: string }): ReactElement {
  const [share, setShare] = useState<number>();

  function resize(handle: Element, wanted: number): void {
    const allowed = Math.round(Math.min(MAX, Math.max(MIN, wanted)));
    (handle.previousElementSibling as HTMLElement).style.flex = '1';
    (handle.nextElementSibling as HTMLElement).style.flex = `0 0 ${allowed}%`;
    setShare(allowed);
  }

  return (
    <hr
      className="splitter"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={MIN}
      aria-valuemax={MAX}
      aria-valuenow={share ?? USUAL}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget: handle, pointerId, clientY }) => {
        if (!handle.hasPointerCapture(pointerId)) return;
        const { bottom, height } = (handle.parentElement as HTMLElement).getBoundingClientRect();
        resize(handle, (100 * (bottom - clientY)) / height);
      }}
      onKeyDown={({ currentTarget: handle, key }) => {
        const step = { ArrowUp: STEP, ArrowDown: -STEP }[key];
        if (step) resize(handle, (share ?? USUAL) + step);
      }}
    />
  );
}
