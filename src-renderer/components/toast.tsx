import { X } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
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

const ToastContext = createContext<(toast: Toast) => void>(() => {});

/** Gives a function that briefly says what has just happened. */
export function useToast(): (toast: Toast) => void {
  return use(ToastContext);
}

export function ToastProvider({ children }: { children: ReactNode }): ReactElement {
  const [toast, setToast] = useState<Toast>();
  const dismiss = (): void => setToast(undefined);
  useEffect(() => {
    const timer =
      toast && (!toast.action || toast.isBrief) ? setTimeout(() => setToast(undefined), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <ToastContext value={setToast}>
      {children}
      <div role="status">
        {toast && (
          <div className="toast row">
            {toast.message}
            {toast.action && (
              <Button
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
    </ToastContext>
  );
}
