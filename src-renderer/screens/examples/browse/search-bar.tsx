import { ListFilter } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { MAX_QUERY_LENGTH } from '../../../../src-shared/api/protocol.ts';
import { type ExampleQuery, readsEveryExample } from '../../../../src-shared/browsing.ts';
import { Button } from '../../../components/button.tsx';
import { CheckField, SelectField } from '../../../components/fields.tsx';
import { useShortcut } from '../../../hooks/shortcuts.ts';
import { countFilters, Filters } from './filters.tsx';
import { useSides } from './use-sides.ts';

const MODES = [
  { value: 'words', label: 'Words' },
  { value: 'phrase', label: 'Phrase' },
  { value: 'literal', label: 'Exact text' },
  { value: 'regex', label: 'Regular expression' },
] as const;

const PLACEHOLDERS = {
  words: 'Search: words or their beginnings, "an exact phrase", -without, *ending, source:valve -target:vanne',
  phrase: 'Search for these very words, in this order',
  literal: 'Search for these very characters, with their accents, signs and spaces',
  regex: String.raw`Search by a regular expression, such as \d+ ?%`,
};

interface Props {
  query: ExampleQuery;
  onQuery(query: ExampleQuery): void;
  /** Enter and the down arrow lead into the list. */
  onLeave(): void;
}

export function SearchBar({ query, onQuery, onLeave }: Props): ReactElement {
  const { text = '', mode = 'words', within = 'both' } = query;
  const field = useRef<HTMLInputElement>(null);
  const [isUnfolded, setUnfolded] = useState(false);
  const filters = countFilters(query);
  if (filters > 0 && !isUnfolded) setUnfolded(true);
  const set = (change: ExampleQuery): void => onQuery({ ...query, ...change });
  useShortcut('findExamples', () => field.current?.select());
  return (
    <search className="search-bar stack">
      <div className="row">
        <input
          ref={field}
          className="input grow"
          type="search"
          dir="auto"
          aria-label={query.inBin ? 'Search the bin' : 'Search the examples'}
          placeholder={PLACEHOLDERS[mode]}
          maxLength={MAX_QUERY_LENGTH}
          spellCheck={false}
          value={text}
          onChange={({ target }) => set({ text: target.value })}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
            event.preventDefault();
            onLeave();
          }}
        />
        {readsEveryExample(query) && (
          <CheckField label="Match case" value={query.matchCase} onChange={(matchCase) => set({ matchCase })} />
        )}
        <SelectField isBare label="Search for" options={MODES} value={mode} onChange={(mode) => set({ mode })} />
        <SelectField<ExampleQuery['within']>
          isBare
          label="Search in"
          options={[...useSides(), { value: 'notes', label: 'Notes and properties' }]}
          value={within}
          onChange={(within) => set({ within })}
        />
        <Button icon={ListFilter} aria-expanded={isUnfolded} onPress={() => setUnfolded(!isUnfolded)}>
          {filters > 0 ? `Filters (${filters})` : 'Filters'}
        </Button>
      </div>
      {isUnfolded && <Filters query={query} onQuery={onQuery} />}
    </search>
  );
}
