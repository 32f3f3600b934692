import { Spline } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ListBoxItem } from 'react-aria-components';
import type { AlignmentModel } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { useAlignment, useFoundExamples } from '../../../api/models.ts';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { CheckField } from '../../../components/fields.tsx';
import { OnceTrained } from '../../../components/once-trained.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { useNavigation } from '../navigation.ts';
import { SearchList } from '../search-list.tsx';
import { AlignmentView } from './view.tsx';
import './alignment.css';

const TYPING_PAUSE_MS = 120;

export default function AlignmentSection(): ReactElement {
  return (
    <OnceTrained>
      <Alignments />
    </OnceTrained>
  );
}

function Alignments(): ReactElement {
  const { languages } = useMemory();
  const { example, showAlignment } = useNavigation();
  const [text, setText] = useState('');
  const [onlyCorrected, setOnlyCorrected] = useState(false);
  const { data: found, error } = useFoundExamples(useDebounced(text, TYPING_PAUSE_MS), onlyCorrected);
  return (
    <div className="section-split">
      <div className="section-side stack">
        <SearchList
          label="Find an example"
          placeholder="Words in either language, or #12"
          text={text}
          onType={setText}
          filter={
            <CheckField label="Only those with corrected links" value={onlyCorrected} onChange={setOnlyCorrected} />
          }
          listLabel="Examples found"
          nothing={error?.message ?? (found && 'No example was found.')}
          selected={example}
          onSelect={showAlignment}
        >
          {found?.map(({ id, source, target, sourceMarks, targetMarks, corrected }) => (
            <ListBoxItem key={id} id={id} textValue={source.text} className="search-item found-example">
              <span className="caption">
                #{id}
                {corrected && ' · corrected'}
              </span>
              <SegmentText lang={languages.source} segment={source} marks={{ lit: sourceMarks }} />
              <SegmentText lang={languages.target} segment={target} marks={{ lit: targetMarks }} />
            </ListBoxItem>
          ))}
        </SearchList>
      </div>
      {example === undefined ? (
        <EmptyState icon={Spline} title="Which words translate which?">
          <p>
            Pick an example to see its word links. Every suggestion is cut out of your examples along these links, so a
            link that you correct here mends the suggestions that rest on it.
          </p>
        </EmptyState>
      ) : (
        <Chosen id={example} />
      )}
    </div>
  );
}

/** The model to compare with stays chosen from one example to the next. */
function Chosen({ id }: { id: number }): ReactElement {
  const { data, error, isFetching } = useAlignment(id);
  const [model, setModel] = useState<AlignmentModel>();
  return (
    <div className="section-main alignment stack">
      <Failure error={error} />
      {data && !error && (
        <AlignmentView
          key={JSON.stringify([data.id, data.source, data.target])}
          example={data}
          isStale={isFetching}
          model={model}
          onModelChange={setModel}
        />
      )}
    </div>
  );
}
