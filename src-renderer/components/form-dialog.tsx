import type { ReactElement, ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Failure } from './feedback.tsx';

interface Props {
  title: string;
  submitLabel: string;
  isIncomplete?: boolean;
  isWide?: boolean;
  /** The request that submitting sends, if the dialog waits for one. */
  saving?: { isPending: boolean; error: Error | null };
  onSubmit(): void;
  /** Called before `onClose` when the user cancels. */
  onDiscard?(): void;
  onClose(): void;
  children: ReactNode;
}

/** A dialog with one thing to do, which shows why it was refused. */
export function FormDialog(props: Props): ReactElement {
  const { submitLabel, isIncomplete, saving, onSubmit, onDiscard, onClose, children, ...dialog } = props;
  function close(): void {
    if (!saving?.isPending) onDiscard?.();
    onClose();
  }
  const actions = (
    <>
      <Button onPress={close}>{saving?.isPending ? 'Continue in the background' : 'Cancel'}</Button>
      <Button type="submit" variant="primary" isDisabled={isIncomplete} isPending={saving?.isPending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog
      {...dialog}
      onClose={close}
      onSubmit={() => isIncomplete || saving?.isPending || onSubmit()}
      actions={actions}
    >
      {children}
      <Failure error={saving?.error ?? null} />
    </Dialog>
  );
}
