import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeLimit, type LengthLimit, lengthIn, measureCue } from '../../../../src-shared/length-limit.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { IconButton } from '../../../components/button.tsx';
import { useSelected } from './context.ts';
import { useCommands } from './keys/use-commands.ts';

function lengthAgainst(limit: LengthLimit, { text }: Segment): string {
  if (limit.cue) {
    const { lines, speed } = measureCue(limit, text);
    const pace = speed === undefined || limit.scope !== undefined ? '' : `, ${speed} a second`;
    return `${lines.join(' + ')} characters${pace}`;
  }
  const shared = limit.scope === undefined ? '' : ', shared with other segments';
  return `${lengthIn(limit.unit, text)} of ${describeLimit(limit)}${shared}`;
}

/** What the file and the translator say about the active segment. */
export function SegmentDetails(): ReactNode {
  const { run } = useCommands();
  const facts = {
    Length: useSelected(({ active }) => active.limits?.map((limit) => lengthAgainst(limit, active.target)).join('. ')),
    'In the file': useSelected(({ active }) => active.original?.text),
    Note: useSelected(({ active }) => active.note),
    Comment: useSelected(({ active }) => active.fileNote),
    'String id': useSelected(({ active }) => active.key),
    Place: useSelected(({ active }) => active.place),
  };
  const known = Object.entries(facts).filter(([, text]) => text);
  return (
    known.length > 0 && (
      <section className="side-section" aria-label="About this segment">
        <dl className="segment-details">
          {known.map(([name, text]) => (
            <div key={name}>
              <dt className="caption">{name}</dt>
              <dd>
                <bdi className="grow">{text}</bdi>
                {name === 'Note' && <IconButton icon={Pencil} label="Edit the note" onPress={() => run('note')} />}
              </dd>
            </div>
          ))}
        </dl>
      </section>
    )
  );
}
