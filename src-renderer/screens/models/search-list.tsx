import { type ReactElement, type ReactNode, useRef } from 'react';
import { type Key, ListBox } from 'react-aria-components';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import { TextField } from '../../components/fields.tsx';

interface Props<Id> {
  label: string;
  placeholder: string;
  text: string;
  onType(text: string): void;
  /** Stands between the field and the list. */
  filter?: ReactNode;
  listLabel: string;
  /** What an empty list says. */
  nothing: ReactNode;
  selected?: Id;
  onSelect(id: Id): void;
  /** Items of the class `search-item`. */
  children: ReactNode;
}

/** A search field over what it finds. The down arrow leads from the field into the list. */
export function SearchList<Id extends Key>(props: Props<Id>): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  return (
    <>
      <TextField
        label={props.label}
        type="search"
        dir="auto"
        placeholder={props.placeholder}
        maxLength={MAX_QUERY_LENGTH}
        value={props.text}
        onChange={props.onType}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown') return;
          event.preventDefault();
          list.current?.focus();
        }}
      />
      {props.filter}
      <ListBox
        ref={list}
        className="search-list"
        aria-label={props.listLabel}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={props.selected === undefined ? [] : [props.selected]}
        onSelectionChange={([id]) => id !== undefined && props.onSelect(id as Id)}
        renderEmptyState={() => <p className="search-nothing muted">{props.nothing}</p>}
      >
        {props.children}
      </ListBox>
    </>
  );
}
