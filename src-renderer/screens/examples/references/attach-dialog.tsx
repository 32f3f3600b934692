import { type ReactElement, useState } from 'react';
import { directionOfReference, USUAL_PENALTY } from '../../../../src-shared/references.ts';
import { directionLabel } from '../../../../src-shared/view.ts';
import { useMemoryList } from '../../../api/memories.ts';
import { useMemory } from '../../../api/memory.ts';
import { useAttach } from '../../../api/references.ts';
import { SelectField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { countOf } from '../../../text/format.ts';

/** These stand in the list of names, which no memory can have. */
const [NONE, ELSEWHERE] = ['', '/'];

export function AttachDialog({ onClose }: { onClose(): void }): ReactElement {
  const { key, languages, references } = useMemory();
  const { data: memories = [] } = useMemoryList();
  const fitting = memories.flatMap((memory) => {
    if (!('key' in memory) || memory.key === key || !directionOfReference(languages, memory.languages)) return [];
    if (references.some(({ name, fault }) => name === memory.name && !fault)) return [];
    const facts = `${directionLabel('forward', memory.languages)}, ${countOf(memory.examples, 'example')}`;
    return { value: memory.name, label: `${memory.name} (${facts})` };
  });
  // No memory is chosen for the user, since one client's wording must not reach another by a slip.
  const [name, choose] = useState(NONE);
  const [path, setPath] = useState('');
  const [penalty, setPenalty] = useState(`${USUAL_PENALTY}`);
  const attach = useAttach();
  const chosen = name === ELSEWHERE ? { path: path.trim() } : { name };
  return (
    <FormDialog
      title="Attach a memory"
      submitLabel="Attach"
      isIncomplete={name === NONE}
      saving={attach}
      onSubmit={() => attach.mutate({ ...chosen, penalty: Number(penalty) }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <SelectField
        label="Memory"
        options={[
          { value: NONE, label: 'Choose one…' },
          ...fitting,
          { value: ELSEWHERE, label: 'A file in another folder' },
        ]}
        value={name}
        onChange={choose}
      />
      {name === ELSEWHERE && (
        <TextField label="Path" hint="The whole path of an .exempla file." required value={path} onChange={setPath} />
      )}
      <TextField
        label="Penalty"
        hint="Points taken off the rate of its matches. With 0, its exact matches count as 100%."
        type="number"
        min={0}
        max={100}
        required
        value={penalty}
        onChange={setPenalty}
      />
    </FormDialog>
  );
}
