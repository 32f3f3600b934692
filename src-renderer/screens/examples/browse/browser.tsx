import type { ReactElement } from 'react';
import { type ExampleQuery, readsEveryExample } from '../../../../src-shared/browsing.ts';
import { Failure } from '../../../components/feedback.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { ActionBar } from './action-bar.tsx';
import { Details } from './details.tsx';
import { Dialogs } from './dialogs.tsx';
import { Grid } from './grid.tsx';
import { NoResults } from './no-results.tsx';
import { SearchBar } from './search-bar.tsx';
import { useCommands } from './use-commands.ts';
import { useResults } from './use-results.ts';
import { useSelection } from './use-selection.ts';
import './browse.css';

/** How long typing must pause, in milliseconds. */
const PAUSE = { reading: 500, indexed: 120 };

interface Props {
  query: ExampleQuery;
  onQuery(query: ExampleQuery): void;
}

/** The examples that a query finds, in the memory or in its bin, with all that can be done to them. */
export function Browser({ query, onQuery }: Props): ReactElement {
  const asked = useDebounced(query, readsEveryExample(query) ? PAUSE.reading : PAUSE.indexed);
  const found = useResults(asked);
  const results = { ...found, areCurrent: found.areCurrent && asked === query };
  const selecting = useSelection(results);
  const commands = useCommands(query, selecting);
  const { current, error, total } = results;
  return (
    <div className="browser">
      <SearchBar query={query} onQuery={onQuery} onLeave={() => results.list.scroller.current?.focus()} />
      <ActionBar results={results} selecting={selecting} commands={commands} />
      <Failure error={error ?? (commands.dialog ? null : commands.error)} />
      <div className="browser-body">
        <Grid
          results={results}
          selecting={selecting}
          commands={commands}
          onSort={(order) => onQuery({ ...query, ...order })}
        />
        {total === 0 && found.areCurrent && (
          <NoResults query={asked} onQuery={onQuery} onAdd={() => commands.open('add')} />
        )}
        {total > 0 && (
          <aside className="example-details stack" aria-label="Details">
            {current && <Details key={current.id} example={current} />}
          </aside>
        )}
      </div>
      <Dialogs query={asked} selecting={selecting} commands={commands} />
    </div>
  );
}
