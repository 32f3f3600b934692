import type { ReactNode } from 'react';
import { plainSegment, type Segment, sameSegment } from '../../../../src-shared/segment.ts';
import { isBlank, type JobSegment } from '../../../../src-shared/translation-job.ts';
import { Button } from '../../../components/button.tsx';
import { Difference } from '../../../components/difference.tsx';
import { Runs } from '../../../components/segment-text.tsx';
import { writingDirection } from '../../../text/format.ts';
import { useActiveSource, useEditor, useSelected } from '../editor/context.ts';
import { KeyFor } from '../editor/keys/key-caps.tsx';
import { useHandlers } from '../editor/keys/use-commands.ts';
import './versions.css';

/** The old translation keeps its tags only if the new source has the same ones, since their numbers would mislead. */
function oldTranslation({ source: old, target }: NonNullable<JobSegment['earlier']>, source: Segment): Segment {
  const shape = ({ tags }: Segment): string => tags.map(({ kind, id }) => kind + id).join();
  if (shape(old) !== shape(source)) return plainSegment(target.text);
  const tags = target.tags.flatMap(({ kind, id, at }) => {
    const own = source.tags.find((tag) => tag.kind === kind && tag.id === id);
    return own ? { ...own, at } : [];
  });
  return { text: target.text, tags };
}

/** How the client changed the active segment, and its translation from before. */
export function EarlierVersion(): ReactNode {
  const { session, languages } = useEditor();
  const earlier = useSelected(({ active }) => active.earlier);
  const { source } = useActiveSource();
  const isTranslated = earlier && !isBlank(earlier.target);
  function insert(): void {
    if (isTranslated) session.fill(oldTranslation(earlier, source));
    else session.notify({ message: 'This segment has no translation from an earlier version.' });
    session.field?.focus();
  }
  useHandlers({ insertEarlier: insert });
  return (
    earlier && (
      <section className="side-section earlier-version" aria-label="Changed by the client">
        <div className="row">
          <h3 className="caption grow">Changed by the client</h3>
          {isTranslated && (
            <Button variant="quiet" onPress={insert}>
              Insert <KeyFor command="insertEarlier" />
            </Button>
          )}
        </div>
        {sameSegment(earlier.source, source) && (
          <p className="field-hint">
            The words are the same, but it is not certain that this translation is for this place.
          </p>
        )}
        <dl className="compared">
          {isTranslated && (
            <div>
              <dt className="caption">You had</dt>
              <dd className="segment" lang={languages.target} dir={writingDirection(languages.target)}>
                <Runs segment={earlier.target} />
              </dd>
            </div>
          )}
          {!sameSegment(earlier.source, source) && (
            <Difference before={earlier.source} after={source} lang={languages.source} names={['Was', 'Is']} />
          )}
        </dl>
      </section>
    )
  );
}
