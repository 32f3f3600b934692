import { type ReactElement, useState } from 'react';
import { ListBoxItem } from 'react-aria-components';
import { type CategorySummary, titleOf } from '../../../../src-shared/categories.ts';
import { useFoundCategories } from '../../../api/categories.ts';
import { useMemory } from '../../../api/memory.ts';
import { Failure } from '../../../components/feedback.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { formatNumber } from '../../../text/format.ts';
import { SearchList } from '../search-list.tsx';

const TYPING_PAUSE_MS = 120;

interface CategorySearch {
  text: string;
  setText(text: string): void;
  found?: CategorySummary[];
  error: Error | null;
}

export function useCategorySearch(except?: number): CategorySearch {
  const [text, setText] = useState('');
  const { data, error } = useFoundCategories(useDebounced(text, TYPING_PAUSE_MS));
  return { text, setText, found: data?.filter(({ id }) => id !== except), error };
}

interface Props {
  search: CategorySearch;
  selected?: number;
  onSelect(id: number): void;
}

export function CategoryList({ search: { text, setText, found, error }, selected, onSelect }: Props): ReactElement {
  const { languages } = useMemory();
  return (
    <SearchList
      label="Find a category"
      placeholder="Its name, or any member"
      text={text}
      onType={setText}
      filter={<Failure error={error} />}
      listLabel="Categories"
      nothing={found && 'No category was found.'}
      selected={selected}
      onSelect={onSelect}
    >
      {found?.map((category) => (
        <ListBoxItem key={category.id} id={category.id} textValue={titleOf(category)} className="search-item row">
          <span className="category-title grow">
            <bdi lang={category.name ? undefined : languages.source}>{titleOf(category)}</bdi>
            <bdi className="caption" lang={languages.target}>
              {category.leaders.map(({ target }) => target).join(', ')}
            </bdi>
          </span>
          <span className="caption">{formatNumber(category.size)}</span>
        </ListBoxItem>
      ))}
    </SearchList>
  );
}
