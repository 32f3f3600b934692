// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys.
import { Lock, MessageSquareText, PowerOff } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useMemory } from '../../../api/memory.ts';
import type { RowAttributes } from '../../../components/long-grid.tsx';
import { formatDate } from '../../../text/format.ts';
import { MarkedSides } from './marked-sides.tsx';
import { PairEditor } from './pair-editor.tsx';
import type { Commands } from './use-commands.ts';
import type { Results } from './use-results.ts';
import type { Selecting } from './use-selection.ts';

interface Props {
  row: RowAttributes;
  index: number;
  results: Results;
  selecting: Selecting;
  commands: Commands;
}

export function GridRow({ row, index, results, selecting, commands }: Props): ReactElement {
  const { collections } = useMemory();
  const example = results.at(index);
  if (!example) {
    return (
      <div {...row} className="example-row">
        <div role="gridcell">…</div>
      </div>
    );
  }
  const { metadata } = example;
  const home = collections.find((each) => each.id === example.collection);
  const date = results.query.date === 'created' ? metadata.createdAt : (metadata.changedAt ?? metadata.createdAt);
  const isEdited = commands.drafting.isEdited(example);
  const focusGrid = (): void => results.list.scroller.current?.focus({ preventScroll: true });

  const onClick = (event: MouseEvent): void => {
    if (event.shiftKey) selecting.addRange(results.cursor, index);
    else if (event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) selecting.toggle(example.id);
    results.moveTo(index);
    focusGrid();
  };
  return (
    <div
      {...row}
      className="example-row"
      role="row"
      aria-selected={selecting.has(example.id)}
      onMouseDown={(event) => event.shiftKey && !isEdited && event.preventDefault()}
      onClick={isEdited ? undefined : onClick}
      onDoubleClick={({ target }) => target instanceof HTMLInputElement || commands.edit(example)}
    >
      <div role="gridcell">
        <input
          type="checkbox"
          tabIndex={-1}
          aria-label={`Select ${example.id}`}
          checked={selecting.has(example.id)}
          readOnly
        />
        {example.id}
      </div>
      {isEdited ? (
        <div role="gridcell" className="example-editing">
          <PairEditor example={example} drafting={commands.drafting} onClosed={focusGrid} />
        </div>
      ) : (
        <MarkedSides pair={example} role="gridcell" />
      )}
      <div role="gridcell" className="example-home">
        <span className="row">
          <span>{home?.name ?? 'Deleted collection'}</span>
          {home?.readOnly && <Lock role="img" aria-hidden={false} aria-label="read-only" />}
          {home?.enabled === false && <PowerOff role="img" aria-hidden={false} aria-label="switched off" />}
        </span>
        <span>{metadata.changedBy ?? metadata.createdBy}</span>
      </div>
      <div role="gridcell">
        {date !== undefined && formatDate(date)}
        {metadata.notes && <MessageSquareText role="img" aria-hidden={false} aria-label="has notes" />}
      </div>
    </div>
  );
}
