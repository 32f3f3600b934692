import { X } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { MemoryContext } from '../api/memory.ts';
import { Button, IconButton } from './button.tsx';
import './toast.css';

export interface Toast {
  message: string;
  /** A toast with an action stays until it is dismissed or replaced. */
  action?: { label: string; run(): void };
  /** Lets it go all the same, where the action has a key too. */
  isBrief?: boolean;
}

const SHOWN_MS = 6000;

type Show = (toast?: Toast & { memory?: string }) => void;

const ShowContext = createContext<Show>(() => {});
const ShownContext = createContext<Parameters<Show>[0]>(undefined);

/** Gives a function that briefly says what has just happened. */
export function useToast(): (toast: Toast) => void {
  const show = use(ShowContext);
  const memory = use(MemoryContext)?.key;
  return useCallback(({ message, action, isBrief }) => show({ message, action, isBrief, memory }), [show, memory]);
}

export function ToastProvider({ children }: { children: ReactNode }): ReactElement {
  const [toast, setToast] = useState<Parameters<Show>[0]>();
  return (
    <ShowContext value={setToast}>
      <ShownContext value={toast}>{children}</ShownContext>
    </ShowContext>
  );
}

/** Shows the latest toast. One that offers an action goes with the memory that it is about. */
export function Toasts(): ReactElement {
  const [toast, show] = [use(ShownContext), use(ShowContext)];
  const memory = use(MemoryContext)?.key;
  const isOutlived = !!toast?.action && toast.memory !== memory;
  const dismiss = (): void => show(undefined);
  useEffect(() => {
    if (isOutlived) show(undefined);
    const timer = toast && (!toast.action || toast.isBrief) ? setTimeout(() => show(undefined), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast, isOutlived, show]);
  return (
    <div role="status">
      {toast && !isOutlived && (
        <div className="toast row">
          {toast.message}
          {toast.action && (
            <Button
              isSingle
              onPress={() => {
                dismiss();
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onPress={dismiss} />
        </div>
      )}
    </div>
  );
}
