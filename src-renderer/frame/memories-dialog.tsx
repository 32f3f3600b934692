import { Copy, Ellipsis, FolderOpen, Package, PackageOpen, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FileTrigger, MenuTrigger } from 'react-aria-components';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { directionLabel } from '../../src-shared/view.ts';
import type { KeyedMemory } from '../../src-shared/workspace.ts';
import {
  useBorrowers,
  useDuplicateMemory,
  useMemoryList,
  usePackMemory,
  useRenameMemory,
  useShowMemory,
  useTrashMemory,
  useUnpackMemories,
} from '../api/memories.ts';
import { useMemory } from '../api/memory.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Failure, Notice, Waiting } from '../components/feedback.tsx';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Menu, MenuItem } from '../components/menu.tsx';
import { useToast } from '../components/toast.tsx';
import { formatNumber } from '../text/format.ts';

interface Props {
  memory: KeyedMemory;
  onClose(): void;
}

const DIALOGS = { rename: RenameDialog, duplicate: DuplicateDialog, trash: TrashDialog };

interface Choice {
  memory: KeyedMemory;
  action: keyof typeof DIALOGS;
}

/** The memories in the folder, and the window's own wherever it lies. */
export function MemoriesDialog({ onClose }: Pick<Props, 'onClose'>): ReactElement {
  const current = useMemory();
  const { data: listed = [], error } = useMemoryList();
  const unpacking = useUnpackMemories();
  const [chosen, choose] = useState<Choice>();
  if (chosen) {
    const Chosen = DIALOGS[chosen.action];
    return <Chosen memory={chosen.memory} onClose={() => choose(undefined)} />;
  }
  const own: KeyedMemory = {
    name: current.name,
    languages: current.languages,
    examples: current.examples,
    key: current.key,
  };
  const isListed = listed.some((memory) => 'key' in memory && memory.key === current.key);
  const actions = (
    <>
      <FileTrigger
        acceptedFileTypes={[MEMORY_EXTENSION]}
        onSelect={(files) => files?.length && unpacking.mutate([...files])}
      >
        <Button icon={PackageOpen} isPending={unpacking.isPending}>
          Add a packed memory…
        </Button>
      </FileTrigger>
      <span className="grow" />
      <Button onPress={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title="Memories" isWide onClose={onClose} actions={actions}>
      <table className="table">
        <thead>
          <tr>
            <th>Memory</th>
            <th>Languages</th>
            <th className="number">Examples</th>
            <th className="number">Terms</th>
            <th className="number">Jobs</th>
            <th>
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {(isListed ? listed : [own, ...listed]).map((memory) =>
            'key' in memory ? (
              <MemoryRow key={memory.key} memory={memory} onChoose={(action) => choose({ memory, action })} />
            ) : (
              <tr key={memory.name}>
                <th scope="row">{memory.name}</th>
                <td colSpan={5}>{memory.error}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {unpacking.data && <Notice tone="info">Added as {unpacking.data.join(', ')}.</Notice>}
      <Failure error={error ?? unpacking.error} />
    </Dialog>
  );
}

function MemoryRow({
  memory,
  onChoose,
}: {
  /** The window's own has no numbers of terms and jobs if it lies outside the folder. */
  memory: KeyedMemory & { terms?: number; jobs?: number };
  onChoose(action: Choice['action']): void;
}): ReactElement {
  const packing = usePackMemory(memory);
  const showing = useShowMemory(memory);
  return (
    <tr>
      <th scope="row">
        <bdi>{memory.name}</bdi>
        {showing.data && <div className="field-hint memory-path">{showing.data.path}</div>}
        {packing.isPending && <Waiting>Packing…</Waiting>}
        <Failure error={packing.error ?? showing.error} />
      </th>
      <td>{directionLabel('forward', memory.languages)}</td>
      <td className="number">{formatNumber(memory.examples)}</td>
      <td className="number">{memory.terms !== undefined && formatNumber(memory.terms)}</td>
      <td className="number">{memory.jobs !== undefined && formatNumber(memory.jobs)}</td>
      <td className="number">
        <MenuTrigger>
          <IconButton icon={Ellipsis} label={`Actions for ${memory.name}`} />
          <Menu>
            <MenuItem icon={Pencil} label="Rename…" onAction={() => onChoose('rename')} />
            <MenuItem icon={Copy} label="Duplicate…" onAction={() => onChoose('duplicate')} />
            <MenuItem icon={Package} label="Pack for another computer" onAction={() => packing.mutate()} />
            <MenuItem icon={FolderOpen} label="Show in the file manager" onAction={() => showing.mutate()} />
            <MenuItem icon={Trash2} label="Move to the trash…" onAction={() => onChoose('trash')} />
          </Menu>
        </MenuTrigger>
      </td>
    </tr>
  );
}

function RenameDialog({ memory, onClose }: Props): ReactElement {
  const [name, setName] = useState(memory.name);
  const renaming = useRenameMemory(memory);
  const submit = (): void => renaming.mutate(name, { onSuccess: onClose });
  return (
    <FormDialog
      title={`Rename ${memory.name}`}
      submitLabel="Rename"
      saving={renaming}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label="Name"
        value={name}
        onChange={setName}
        onFocus={({ target }) => target.select()}
        required
        autoFocus
      />
    </FormDialog>
  );
}

function DuplicateDialog({ memory, onClose }: Props): ReactElement {
  const [name, setName] = useState(`${memory.name} copy`);
  const copying = useDuplicateMemory(memory);
  const submit = (): void => copying.mutate(name, { onSuccess: onClose });
  const hint = 'The copy has the same examples, terms and jobs, and goes its own way from here.';
  return (
    <FormDialog
      title={`Duplicate ${memory.name}`}
      submitLabel="Duplicate"
      saving={copying}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name of the copy" hint={hint} value={name} onChange={setName} required autoFocus />
    </FormDialog>
  );
}

function TrashDialog({ memory, onClose }: Props): ReactElement {
  const toast = useToast();
  const trashing = useTrashMemory(memory);
  const { data: borrowers = [] } = useBorrowers(memory);
  function trash(): void {
    // If it was the window's memory, this dialog is gone before the request ends.
    trashing.mutateAsync().then(
      () => {
        toast({ message: `Moved ${memory.name} to the trash.` });
        onClose();
      },
      () => {},
    );
  }
  const actions = (
    <>
      <Button onPress={onClose} autoFocus>
        Keep it
      </Button>
      <Button variant="primary" isPending={trashing.isPending} onPress={trash}>
        Move to the trash
      </Button>
    </>
  );
  return (
    <Dialog title={`Move ${memory.name} to the trash?`} onClose={onClose} actions={actions}>
      <p>
        Its examples, terms, jobs and backups go to this computer’s trash. You can put them back from there, until you
        empty it.
      </p>
      {borrowers.length > 0 && (
        <Notice tone="warning">
          It is a reference of {new Intl.ListFormat('en-GB').format(borrowers)}, which will have to do without its
          matches and terms.
        </Notice>
      )}
      <Failure error={trashing.error} />
    </Dialog>
  );
}
