import { PencilLine } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { reply } from '../api/client.ts';
import { useApi, useMemory } from '../api/memory.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { useToast } from '../components/toast.tsx';
import { hasText } from '../drafts/draft-store.ts';
import { sendLeftOver } from '../drafts/unsent-keeper.ts';
import { drafts, useDrafts } from '../drafts/use-draft.ts';

/** How often the memory is asked whether it still has the things that the drafts are of, and sent what a closed window left. */
const UPKEEP_MS = 2000;

function useDraftUpkeep(): void {
  const api = useApi();
  const toast = useToast();
  const { key } = useMemory();
  useEffect(() => {
    async function dropErased(): Promise<void> {
      const owned = drafts.all().filter(({ memory, owner }) => memory === key && owner);
      if (owned.length === 0) return;
      const json = owned.flatMap(({ owner }) => owner ?? []);
      const held = await reply(api.held.$post({ json })).catch(() => []);
      for (const [at, draft] of owned.entries()) if (held[at] === false) drafts.drop(key, draft.key);
    }
    drafts.visit(key);
    const keepUp = (): Promise<void> => dropErased().then(() => sendLeftOver(key, toast));
    void keepUp();
    const timer = setInterval(keepUp, UPKEEP_MS);
    return () => clearInterval(timer);
  }, [api, key, toast]);
}

/** Counts and lists the drafts of the memory, so that none is forgotten because its editor is out of sight. */
export function Unfinished(): ReactNode {
  useDraftUpkeep();
  const listed = useDrafts().filter(hasText);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (isOpen && listed.length === 0) close();
  if (listed.length === 0) return null;
  return (
    <>
      <Button variant="quiet" icon={PencilLine} onPress={() => setOpen(true)}>
        Unfinished: {listed.length}
      </Button>
      {isOpen && (
        <Dialog title="Unfinished edits" onClose={close} actions={<Button onPress={close}>Done</Button>}>
          <p className="muted">The memory does not have this text yet. It waits in the editor where you typed it.</p>
          <ul className="unfinished stack">
            {listed.map(({ memory, key, label, typed, unsent }) => (
              <li key={key} className="row" aria-label={label}>
                <div className="grow">
                  <strong>{label}</strong>
                  {Object.entries(typed).map(([name, text]) => (
                    <p key={name} dir="auto">
                      {text}
                    </p>
                  ))}
                </div>
                {!unsent && <Button onPress={() => drafts.drop(memory, key)}>Discard</Button>}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
