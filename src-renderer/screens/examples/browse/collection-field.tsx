import type { ReactElement } from 'react';
import { useMemory } from '../../../api/memory.ts';
import { SelectField } from '../../../components/fields.tsx';

/** A choice among the collections that can be written to. */
export function CollectionField(props: { value: number; onChange(id: number): void }): ReactElement {
  const writable = useMemory().collections.filter(({ readOnly }) => !readOnly);
  return (
    <SelectField label="Collection" options={writable.map(({ id, name }) => ({ value: id, label: name }))} {...props} />
  );
}
