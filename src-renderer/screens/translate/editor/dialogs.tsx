import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useEditor } from './context.ts';
import type { Command } from './keys/commands.ts';
import { KeysDialog } from './keys/keys-dialog.tsx';
import { Palette } from './keys/palette.tsx';
import { useCommands, useHandlers } from './keys/use-commands.ts';
import { GoToDialog, NoteDialog, SplitDialog } from './segment-dialogs.tsx';

const DIALOGS = {
  goTo: GoToDialog,
  note: NoteDialog,
  split: SplitDialog,
  editKeys: KeysDialog,
} satisfies Partial<Record<Command, ComponentType<{ onClose(): void }>>>;

type Name = keyof typeof DIALOGS | 'palette';

/** The dialog that is open, if any. When it closes the target has the focus again, and then a chosen command runs. */
export function Dialogs(): ReactNode {
  const { session } = useEditor();
  const { run } = useCommands();
  const [state, setState] = useState<{ open?: Name; chosen?: Command }>();
  const names = [...Object.keys(DIALOGS), 'palette'] as Name[];
  useHandlers(Object.fromEntries(names.map((open) => [open, () => setState({ open })])));

  const afterClosing = useEffectEvent((chosen?: Command) => {
    session.field?.focus();
    if (chosen) run(chosen);
    setState((now) => (now?.open ? now : undefined));
  });
  useEffect(() => {
    if (state && !state.open) afterClosing(state.chosen);
  }, [state]);

  const close = (): void => setState({});
  if (!state?.open) return null;
  if (state.open === 'palette') return <Palette onChoose={(chosen) => setState({ chosen })} onClose={close} />;
  const Open = DIALOGS[state.open];
  return <Open onClose={close} />;
}
