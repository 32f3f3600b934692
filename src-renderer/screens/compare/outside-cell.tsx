import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { OutsideSuggestion } from '../../../src-shared/outside.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Waiting } from '../../components/feedback.tsx';
import { useCiting } from '../../components/provenance/citing.ts';
import { SegmentText } from '../../components/segment-text.tsx';
import { differingRanges } from '../../text/diff.ts';
import { CellActions } from './cell-parts.tsx';
import { Lacks } from './lacks.tsx';
import type { Line } from './lines.ts';

interface Props {
  line: Line;
  query: UseQueryResult<OutsideSuggestion>;
  rivals: string[];
}

export function OutsideCell({ line, query: { data, error, isFetching, refetch }, rivals }: Props): ReactElement {
  const { languages } = useCiting();
  if (error && !isFetching) {
    return (
      <Notice tone="warning">
        {error.message}{' '}
        <Button variant="quiet" onPress={() => refetch()}>
          Try again
        </Button>
      </Notice>
    );
  }
  if (!data) return <Waiting>Asking…</Waiting>;
  const { target, warnings } = data;
  return (
    <>
      <div className="cell-text">
        <SegmentText
          segment={target}
          marks={{ differs: differingRanges(target.text, rivals) }}
          lang={languages.target}
        />
      </div>
      <Lacks source={line.text} target={target.text} rivals={rivals} warnings={warnings} />
      <div className="cell-foot row">
        <span className="caption">Cites no example</span>
        <CellActions line={line} target={target} />
      </div>
    </>
  );
}
