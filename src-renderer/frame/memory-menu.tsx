import {
  AppWindow,
  Check,
  ChevronsUpDown,
  CircleAlert,
  Globe,
  History,
  Library,
  LibraryBig,
  Plug,
  Plus,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuTrigger, Separator } from 'react-aria-components';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { useMemoryList } from '../api/memories.ts';
import { useMemory, useSwitchMemory } from '../api/memory.ts';
import { useOutsideEngine } from '../api/outside.ts';
import { useToolAccess } from '../api/tools.ts';
import { BackUpNow } from '../backups/back-up-now.tsx';
import { BackupsDialog } from '../backups/backups-dialog.tsx';
import { Button } from '../components/button.tsx';
import { Menu, MenuItem } from '../components/menu.tsx';
import { useToast } from '../components/toast.tsx';
import { useShortcut } from '../hooks/shortcuts.ts';
import { countOf } from '../text/format.ts';
import { MemoriesDialog } from './memories-dialog.tsx';
import { NewMemoryDialog } from './new-memory-dialog.tsx';
import { OutsideDialog } from './outside-dialog.tsx';
import { ToolsDialog } from './tools-dialog.tsx';

function pairLabel({ source, target }: LanguagePair): string {
  return `${source} → ${target}`;
}

/** Names the window's memory, and switches to another or a new one. */
export function MemoryMenu(): ReactElement {
  const current = useMemory();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);
  const [isCreating, setCreating] = useState(false);
  const [showsBackups, showBackups] = useState(false);
  const [isManaging, setManaging] = useState(false);
  const [showsTools, showTools] = useState(false);
  const [showsOutside, showOutside] = useState(false);
  const outside = useOutsideEngine();
  const tools = useToolAccess();
  const list = useMemoryList(isOpen);
  const switchTo = useSwitchMemory();
  useShortcut('switchMemory', () => setOpen(true));

  return (
    <>
      <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
        <Button variant="quiet">
          <span className="visually-hidden">Memory:</span>
          <span className="memory-name">{current.name}</span>
          {pairLabel(current.languages)}
          <ChevronsUpDown />
        </Button>
        <Menu>
          <MenuItem icon={Plus} label="New memory…" onAction={() => setCreating(true)} />
          <MenuItem
            icon={AppWindow}
            label="New window"
            onAction={() => window.open(location.href, '_blank', 'noopener')}
          />
          <MenuItem icon={LibraryBig} label="Manage memories…" onAction={() => setManaging(true)} />
          <MenuItem icon={History} label="Backups…" onAction={() => showBackups(true)} />
          <MenuItem
            icon={Plug}
            label="Serve other tools…"
            detail={tools?.error ? 'failed to start' : tools?.serving && 'on'}
            onAction={() => showTools(true)}
          />
          <MenuItem icon={Globe} label="Outside engine…" detail={outside && 'on'} onAction={() => showOutside(true)} />
          {Boolean(list.data?.length) && <Separator />}
          {list.data?.map((memory) => (
            <MenuItem
              key={memory.name}
              icon={'error' in memory ? CircleAlert : memory.key === current.key ? Check : Library}
              label={memory.name}
              detail={
                'error' in memory
                  ? 'cannot be opened'
                  : `${pairLabel(memory.languages)} · ${countOf(memory.examples, 'example')}`
              }
              onAction={() => switchTo.mutate(memory.name, { onError: ({ message }) => toast({ message }) })}
            />
          ))}
        </Menu>
      </MenuTrigger>
      {isCreating && <NewMemoryDialog onClose={() => setCreating(false)} />}
      {isManaging && <MemoriesDialog onClose={() => setManaging(false)} />}
      {showsOutside && outside !== undefined && <OutsideDialog engine={outside} onClose={() => showOutside(false)} />}
      {showsTools && tools && <ToolsDialog access={tools} onClose={() => showTools(false)} />}
      {showsBackups && (
        <BackupsDialog of="open" onClose={() => showBackups(false)}>
          <BackUpNow />
        </BackupsDialog>
      )}
    </>
  );
}
