import { Library, Plus, SearchX, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { type ExampleQuery, readsEveryExample } from '../../../../src-shared/browsing.ts';
import { useBin } from '../../../api/changes.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/feedback.tsx';
import { FormatNames } from '../../../components/file-choice.tsx';
import { ImportButtons } from '../../../import/import-buttons.tsx';
import { InstalledOffer } from '../../../import/installed-offer.tsx';
import { countOf } from '../../../text/format.ts';
import { countFilters, withoutFilters } from './filters.tsx';

interface Props {
  query: ExampleQuery;
  onQuery(query: ExampleQuery): void;
  onAdd(): void;
}

export function NoResults({ query, onQuery, onAdd }: Props): ReactElement {
  const terms = useBin(!!query.inBin)?.terms;
  const isFiltered = countFilters(query) > 0;
  if (query.text || isFiltered) {
    return (
      <EmptyState icon={SearchX} title="No example matches">
        {query.text && !readsEveryExample(query) && (
          <p>To find the inside of a word, put a star on each side: *wash*</p>
        )}
        {isFiltered && <Button onPress={() => onQuery(withoutFilters(query))}>Clear the filters</Button>}
      </EmptyState>
    );
  }
  if (query.inBin) {
    return (
      <EmptyState icon={Trash2} title={terms ? 'The bin holds no examples' : 'The bin is empty'}>
        <p>Deleted examples wait here, where no match or suggestion uses them, until you restore or erase them.</p>
        {!!terms && <p>{countOf(terms, 'deleted term')} can be brought back under Changes, until you empty the bin.</p>}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Library} title="No examples yet">
      <p>
        Drop your past translations on this window: <FormatNames of="imports" />, or a folder of them.
      </p>
      <div className="row">
        <ImportButtons />
        <Button icon={Plus} onPress={onAdd}>
          Type one in…
        </Button>
      </div>
      <InstalledOffer />
    </EmptyState>
  );
}
