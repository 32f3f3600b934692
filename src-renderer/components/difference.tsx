import type { ReactElement } from 'react';
import type { Segment } from '../../src-shared/segment.ts';
import { exactDifference, type Stretch } from '../text/diff.ts';
import { writingDirection } from '../text/format.ts';
import { Runs } from './segment-text.tsx';

interface Props {
  before: Segment;
  after: Segment;
  lang: string;
  /** What the two lines are called. */
  names: [before: string, after: string];
}

const SIGNS: Record<string, string> = { ' ': '·', '\u00a0': '°', '\u202f': '°', '\n': '↵\n', '\t': '→' };

/** A change of spaces alone would not be seen. */
function visible(part: Segment): Segment {
  const isSpace = part.tags.length === 0 && part.text.trim() === '';
  return isSpace ? { ...part, text: part.text.replace(/\s/g, (space) => SIGNS[space] ?? '␣') } : part;
}

/** Two versions of a segment, one above the other, as rows of a description list. Every space and tag counts. */
export function Difference({ before, after, lang, names }: Props): ReactElement {
  const line = (stretches: Stretch[], name: string, Changed: 'del' | 'ins'): ReactElement => (
    <div>
      <dt className="caption">{name}</dt>
      <dd className="segment" lang={lang} dir={writingDirection(lang)}>
        {stretches.map(({ place, part, isChanged }) =>
          isChanged ? (
            <Changed key={place}>
              <Runs segment={visible(part)} />
            </Changed>
          ) : (
            <Runs key={place} segment={part} />
          ),
        )}
      </dd>
    </div>
  );
  const [old, now] = exactDifference(before, after);
  return (
    <>
      {line(old, names[0], 'del')}
      {line(now, names[1], 'ins')}
    </>
  );
}
