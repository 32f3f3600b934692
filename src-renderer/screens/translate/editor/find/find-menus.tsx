import { ListFilter, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { type Key, MenuSection, MenuTrigger, Separator } from 'react-aria-components';
import { Button, IconButton } from '../../../../components/button.tsx';
import { Menu, MenuItem } from '../../../../components/menu.tsx';
import { useEditor } from '../context.ts';
import { useHandlers } from '../keys/use-commands.ts';
import { conditionCount, type Filter, STATUS_FILTERS, TRAIT_LABELS, type Trait } from './filter.ts';
import type { Side } from './query.ts';
import type { Find } from './use-find.ts';

interface SectionProps {
  label: string;
  mode: 'single' | 'multiple';
  items: [id: Key, label: string][];
  selected: Key[];
  onChange(selected: Key[]): void;
}

function Section({ label, mode, items, selected, onChange }: SectionProps): ReactElement {
  return (
    <MenuSection
      aria-label={label}
      selectionMode={mode}
      selectedKeys={selected}
      onSelectionChange={(keys) => onChange(keys === 'all' ? items.map(([id]) => id) : [...keys])}
    >
      {items.map(([id, text]) => (
        <MenuItem key={id} id={id} label={text} />
      ))}
    </MenuSection>
  );
}

export function FilterMenu({ find: { filter, setFilter } }: { find: Find }): ReactElement {
  const { job, session } = useEditor();
  const [isOpen, setOpen] = useState<boolean>();
  useEffect(() => {
    if (isOpen === false) session.field?.focus();
  }, [session, isOpen]);
  useHandlers({ filter: () => setOpen(true) });
  const count = conditionCount(filter);
  const statuses = Object.entries(STATUS_FILTERS).map(([id, { label }]): [Key, string] => [id, label]);
  return (
    <MenuTrigger isOpen={isOpen ?? false} onOpenChange={setOpen}>
      <Button variant={count > 0 ? 'primary' : 'quiet'} icon={ListFilter}>
        {count > 0 ? `Filter: ${count}` : 'Filter'}
      </Button>
      <Menu>
        <Section
          label="Status"
          mode="single"
          items={[['any', 'Any status'], ...statuses]}
          selected={[filter.status ?? 'any']}
          onChange={([id]) => setFilter({ ...filter, status: id === 'any' ? undefined : (id as Filter['status']) })}
        />
        <Separator />
        <Section
          label="Only"
          mode="multiple"
          items={Object.entries(TRAIT_LABELS)}
          selected={filter.traits}
          onChange={(traits) => setFilter({ ...filter, traits: traits as Trait[] })}
        />
        {job.documents.length > 1 && (
          <>
            <Separator />
            <Section
              label="File"
              mode="single"
              items={[[0, 'All files'], ...job.documents.map(({ id, name }): [Key, string] => [id, name])]}
              selected={[filter.document ?? 0]}
              onChange={([id]) => setFilter({ ...filter, document: Number(id) || undefined })}
            />
          </>
        )}
      </Menu>
    </MenuTrigger>
  );
}

const SWITCHES = { matchesCase: 'Match case', wholeWords: 'Whole words', isPattern: 'Regular expression' };
const SWITCH_NAMES = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[];

const SIDES: [Key, string][] = [
  ['source target', 'In source and target'],
  ['source', 'In the source'],
  ['target', 'In the target'],
];

export function SearchMenu({ find: { query, changeQuery } }: { find: Find }): ReactElement {
  return (
    <MenuTrigger>
      <IconButton icon={SlidersHorizontal} label="Search options" />
      <Menu>
        <Section
          label="How"
          mode="multiple"
          items={Object.entries(SWITCHES)}
          selected={SWITCH_NAMES.filter((name) => query[name])}
          onChange={(on) => changeQuery(Object.fromEntries(SWITCH_NAMES.map((name) => [name, on.includes(name)])))}
        />
        <Separator />
        <Section
          label="Where"
          mode="single"
          items={SIDES}
          selected={[query.sides.join(' ')]}
          onChange={([id]) => id && changeQuery({ sides: String(id).split(' ') as Side[] })}
        />
      </Menu>
    </MenuTrigger>
  );
}

/** The search options that are not the usual ones, in words. */
export function describeOptions({ query }: Find): string[] {
  const side = query.sides.length === 1 && query.replacement === undefined ? [`in the ${query.sides[0]}`] : [];
  return [...side, ...SWITCH_NAMES.filter((name) => query[name]).map((name) => SWITCHES[name].toLowerCase())];
}
