import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { StoredExample } from '../../../../src-shared/browsing.ts';
import { usePastImports } from '../../../api/imports.ts';
import { useMemory } from '../../../api/memory.ts';
import { IconButton } from '../../../components/button.tsx';
import { useDrafted } from '../../../drafts/use-draft.ts';
import { formatMoment } from '../../../text/format.ts';
import { DetailsForm, detailsSubject } from './details-form.tsx';
import { History } from './history.tsx';

function whenAndWho(time?: number, author?: string): string {
  return [time !== undefined && formatMoment(time), author].filter(Boolean).join('\n');
}

/** All that is known of an example besides its text, and its history. */
export function Details({ example }: { example: StoredExample }): ReactElement {
  const { id, metadata, deletedAt } = example;
  const home = useMemory().collections.find((each) => each.id === example.collection);
  const origin = usePastImports().data?.find((each) => each.id === example.import);
  const [isEditing, setEditing] = useState(false);
  const hasDraft = useDrafted()(detailsSubject(example));
  const isWritable = deletedAt === undefined && !home?.readOnly;
  const facts = [
    [
      'Collection',
      [home?.name, home?.readOnly && 'read-only', home?.enabled === false && 'off'].filter(Boolean).join(', '),
    ],
    ['Import', origin?.name],
    ['Created', whenAndWho(metadata.createdAt, metadata.createdBy)],
    ['Changed', whenAndWho(metadata.changedAt, metadata.changedBy)],
    ['Deleted', whenAndWho(deletedAt)],
    ['Notes', metadata.notes?.join('\n\n')],
    ['Properties', metadata.properties?.map(([name, value]) => `${name} = ${value}`).join('\n')],
    ['String ids', metadata.contexts?.flatMap((context) => context.id ?? []).join('\n')],
    ['Follows', metadata.contexts?.flatMap((context) => context.before || []).join('\n')],
  ].filter(([, value]) => value);
  return (
    <>
      <div className="row">
        <h2 className="grow">Example {id}</h2>
        <IconButton icon={Pencil} label="Edit details" isDisabled={!isWritable} onPress={() => setEditing(true)} />
      </div>
      {isEditing || hasDraft ? (
        <DetailsForm example={example} isOpened={isEditing} onClose={() => setEditing(false)} />
      ) : (
        <dl className="example-facts">
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <History example={example} isWritable={isWritable} />
    </>
  );
}
