import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Dialog as AriaDialog, Form, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from './button.tsx';
import './dialog.css';

interface Props {
  title: string;
  onClose(): void;
  /** Called on Enter, or by an action of type `submit`. */
  onSubmit?(): void;
  isWide?: boolean;
  actions: ReactNode;
  children: ReactNode;
}

/**
 * React Aria gives the focus back at the next frame. When a request's answer closes the dialog, the page may still be inert
 * by then, and the focus would be lost. This gives it back once every effect of the dialog is undone.
 */
function useFocusReturn(): void {
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    function giveBack(): void {
      const isLost = document.activeElement === document.body;
      if (isLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    }
    return () => queueMicrotask(giveBack);
  }, [opener]);
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, isWide, actions, children }: Props): ReactElement {
  useFocusReturn();
  return (
    <ModalOverlay className="dialog-backdrop" isOpen onOpenChange={onClose}>
      <Modal>
        <AriaDialog className="dialog" data-wide={isWide}>
          <Form
            onSubmit={(event) => {
              event.preventDefault();
              // React would carry it through the portal to a dialog that this one was opened from.
              event.stopPropagation();
              onSubmit?.();
            }}
          >
            <div className="dialog-title row">
              <Heading slot="title" className="grow">
                {title}
              </Heading>
              <IconButton icon={X} label="Close" onPress={onClose} />
            </div>
            <div className="dialog-body stack">{children}</div>
            <div className="dialog-actions row">{actions}</div>
          </Form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
