import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { MAX_SYSTEM_NAME_LENGTH, MAX_SYSTEMS } from '../../../src-shared/evaluation.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { TextField } from '../../components/fields.tsx';

export interface SystemFile {
  id: string;
  name: string;
  file: File;
}

/** Files with other systems' translations of the test set, and the names of their columns. */
export function SystemFields({
  systems,
  onChange,
}: {
  systems: SystemFile[];
  onChange(systems: SystemFile[]): void;
}): ReactElement {
  function add(files: FileList | null): void {
    const nameOf = (file: File): string => file.name.replace(/\.[^.]*$/, '').slice(0, MAX_SYSTEM_NAME_LENGTH);
    onChange([
      ...systems,
      ...Array.from(files ?? [], (file) => ({ id: crypto.randomUUID(), name: nameOf(file), file })),
    ]);
  }
  return (
    <div className="field">
      {systems.map((system, at) => (
        <div key={system.id} className="row system-file">
          <TextField
            label={`Name of ${system.file.name}`}
            maxLength={MAX_SYSTEM_NAME_LENGTH}
            required
            value={system.name}
            onChange={(name) => onChange(systems.with(at, { ...system, name }))}
          />
          <IconButton
            icon={X}
            label={`Remove ${system.file.name}`}
            onPress={() => onChange(systems.toSpliced(at, 1))}
          />
        </div>
      ))}
      <FileTrigger allowsMultiple onSelect={add}>
        <Button isDisabled={systems.length >= MAX_SYSTEMS}>Add another system’s output…</Button>
      </FileTrigger>
      <span className="field-hint">A text file with one line for each test segment.</span>
    </div>
  );
}
