import { Spline } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Finding } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { countOf } from '../../../text/format.ts';
import { useNavigation } from '../navigation.ts';

/** `children` name the finding. */
export function FindingExamples({ finding, children }: { finding: Finding; children: ReactNode }): ReactElement {
  const { languages } = useMemory();
  const { showAlignment } = useNavigation();
  return (
    <section>
      <h3>
        {children}{' '}
        <span className="caption">
          {finding.examples.length < finding.count && `${finding.examples.length} shown, of `}
          {countOf(finding.count, 'occurrence')}
        </span>
      </h3>
      <ul className="finding-examples" aria-label="Examples">
        {finding.examples.map(({ id, source, target, sourceMarks, targetMarks }) => (
          <li key={id}>
            <SegmentText lang={languages.source} segment={source} marks={{ lit: sourceMarks }} />
            <SegmentText lang={languages.target} segment={target} marks={{ lit: targetMarks }} />
            {id > 0 && (
              <Button
                variant="quiet"
                icon={Spline}
                aria-label={`Links of example ${id}`}
                onPress={() => showAlignment(id)}
              >
                Links
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
