import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { countOf, formatNumber } from '../text/format.ts';
import { IconButton } from './button.tsx';
import './pager.css';

export const PAGE = 100;

interface Props {
  noun: string;
  total: number;
  offset: number;
  size?: number;
  onChange(offset: number): void;
  /** A hint. */
  children?: ReactNode;
}

/** Its buttons come first, since a toast covers the other end. */
export function Pager({ noun, total, offset, size = PAGE, onChange, children }: Props): ReactElement {
  const isPastEnd = offset > 0 && offset >= total;
  useEffect(() => {
    if (isPastEnd) onChange(0);
  }, [isPastEnd, onChange]);
  const range = `${formatNumber(offset + 1)}–${formatNumber(Math.min(offset + size, total))} of `;
  return (
    <div className="pager row">
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        isDisabled={offset === 0}
        onPress={() => onChange(offset - size)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        isDisabled={offset + size >= total}
        onPress={() => onChange(offset + size)}
      />
      <span className="caption grow" role="status">
        {total > size && range}
        {countOf(total, noun)}
      </span>
      <span className="field-hint">{children}</span>
    </div>
  );
}
