import { Fragment, type ReactElement, type ReactNode } from 'react';
import { rangesAfter, replaced, type Substitution } from '../../../../../src-shared/replacing.ts';
import type { Segment } from '../../../../../src-shared/segment.ts';
import { Runs } from '../../../../components/segment-text.tsx';
import { writingDirection } from '../../../../text/format.ts';

interface Props {
  target: Segment;
  substitutions: Substitution[];
  lang: string;
}

/** A target as replacing would leave it, tags included, with the old words struck out before the new. */
export function ReplacePreview({ target, substitutions, lang }: Props): ReactElement {
  const after = replaced(target, substitutions);
  const ranges = rangesAfter(substitutions);
  const part = (start: number, end: number): ReactNode =>
    start < end && <Runs segment={after} range={{ start, end }} />;
  return (
    <p className="segment tracked-changes" lang={lang} dir={writingDirection(lang)}>
      {substitutions.map(({ start, end }, i) => (
        <Fragment key={`${start} ${end}`}>
          {part(ranges[i - 1]?.end ?? 0, ranges[i].start)}
          {start < end && <del>{target.text.slice(start, end)}</del>}
          {ranges[i].start < ranges[i].end && <ins>{part(ranges[i].start, ranges[i].end)}</ins>}
        </Fragment>
      ))}
      {after.text === '' ? <Runs segment={after} /> : part(ranges.at(-1)?.end ?? 0, after.text.length)}
    </p>
  );
}
