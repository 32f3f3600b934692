import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { IconButton } from '../../components/button.tsx';
import { countOf, formatNumber } from '../../text/format.ts';

export const PAGE = 100;

interface Props {
  noun: string;
  total: number;
  offset: number;
  onChange(offset: number): void;
  /** A hint. */
  children: ReactNode;
}

export function Pager({ noun, total, offset, onChange, children }: Props): ReactElement {
  const isPastEnd = offset > 0 && offset >= total;
  useEffect(() => {
    if (isPastEnd) onChange(0);
  }, [isPastEnd, onChange]);
  const range = `${formatNumber(offset + 1)}–${formatNumber(Math.min(offset + PAGE, total))} of `;
  return (
    <div className="terms-pager row">
      <span className="field-hint grow">{children}</span>
      <span className="caption" role="status">
        {total > PAGE && range}
        {countOf(total, noun)}
      </span>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        isDisabled={offset === 0}
        onPress={() => onChange(offset - PAGE)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next page"
        isDisabled={offset + PAGE >= total}
        onPress={() => onChange(offset + PAGE)}
      />
    </div>
  );
}
