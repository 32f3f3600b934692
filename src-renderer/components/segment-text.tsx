import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Range, Segment } from '../../src-shared/segment.ts';
import { type Marks, type Run, splitRuns } from '../text/runs.ts';
import { tagMeaning } from '../text/tag-meaning.ts';
import { tagLabel } from '../text/tag-notation.ts';
import './segment-text.css';

/** Words answer to the piece in hand (`lit`), a comparison (`differs`), a search (`found`) or the term base (`term`). */
type MarkKind = 'lit' | 'differs' | 'found' | 'term';

interface RunsProps {
  segment: Segment;
  marks?: Marks<MarkKind>;
  /** The part to show, by default all. */
  range?: Range;
}

/** A segment's text, with its tags as chips and the given ranges marked. */
export function Runs({ segment, marks = {}, range }: RunsProps): ReactNode {
  return splitRuns(segment, marks, range).map((run) => <RunText key={run.start} run={run} />);
}

function RunText({ run: { tags, text, kinds } }: { run: Run<MarkKind> }): ReactElement {
  return (
    <Fragment>
      {tags.map((tag) => (
        <bdi key={tagLabel(tag)} className="tag" dir="ltr" title={tag.code} data-meaning={tagMeaning(tag)}>
          {tagLabel(tag)}
        </bdi>
      ))}
      {kinds.length > 0 ? <mark className={kinds.join(' ')}>{text}</mark> : text}
    </Fragment>
  );
}

export function SegmentText({
  lang,
  dir = 'auto',
  ...props
}: RunsProps & { lang: string; dir?: string }): ReactElement {
  return (
    <p className="segment" lang={lang} dir={dir}>
      <Runs {...props} />
    </p>
  );
}
