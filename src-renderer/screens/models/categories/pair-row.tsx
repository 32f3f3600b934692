import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { CategoryMember, MemberText } from '../../../../src-shared/categories.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';

export function keyOf({ source, target }: MemberText): string {
  return `${source}\t${target}`;
}

interface Props {
  pair: Pick<CategoryMember, 'source' | 'target' | 'examples'>;
  note: string;
  /** Stands before the pair. */
  children?: ReactNode;
}

/** A member or a template, which opens to show its examples. */
export function PairRow({ pair, note, children }: Props): ReactElement {
  const { languages } = useMemory();
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div className="category-pair">
        <span>{children}</span>
        <bdi lang={languages.source}>{pair.source}</bdi>
        <bdi lang={languages.target}>{pair.target}</bdi>
        <Button
          variant="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          isDisabled={pair.examples.length === 0}
          onPress={() => setOpen(!isOpen)}
        >
          {note}
        </Button>
      </div>
      {isOpen && (
        <ul aria-label="Examples">
          {pair.examples.map(({ id, source, target, sourceMarks, targetMarks }) => (
            <li key={`${id} ${sourceMarks[0].start}`} className="category-pair category-example">
              <span />
              <SegmentText lang={languages.source} segment={source} marks={{ lit: sourceMarks }} />
              <SegmentText lang={languages.target} segment={target} marks={{ lit: targetMarks }} />
              <span className="caption">No. {id}</span>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
