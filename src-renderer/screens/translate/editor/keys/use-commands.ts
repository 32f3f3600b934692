import { createContext, use, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { usePreference } from '../../../../api/preferences.ts';
import { IS_MAC } from '../../../../hooks/shortcuts.ts';
import { keyOf, spellKey } from '../../../../text/keys.ts';
import { type Bindings, bindingsFrom, commandsFor } from './bindings.ts';
import { COMMANDS, type Command, type Scope } from './commands.ts';

/** A handler that returns `false` had nothing to do, and leaves its key to the browser. */
export type Handlers = Partial<Record<Command, () => unknown>>;

export interface Commands {
  bindings: Bindings;
  handlers: Handlers;
  run(command: Command): void;
  /** A command's first key as it is shown, or nothing where it has none. */
  keyLabel(command: Command): string;
}

export const CommandsContext = createContext<Commands | undefined>(undefined);

export function useCommands(): Commands {
  return use(CommandsContext) as Commands;
}

/** Makes commands available for as long as the component is shown. */
export function useHandlers(own: Handlers): void {
  const { handlers } = useCommands();
  useLayoutEffect(() => {
    Object.assign(handlers, own);
    return () => {
      for (const name of Object.keys(own) as Command[]) delete handlers[name];
    };
  });
}

function scopesAt(element: Element): Scope[] {
  if (element.closest('.target-field')) return ['target', 'job', 'everywhere'];
  return element.closest('textarea, input, form') ? ['everywhere'] : ['job', 'everywhere'];
}

/** Listens for the commands' keys, unless a dialog or a menu is open or an input method is composing. */
export function useCommandKeys(): Commands {
  const [changed] = usePreference('keys');
  const [handlers] = useState<Handlers>({});
  const bindings = useMemo(() => bindingsFrom(changed, IS_MAC), [changed]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.key === 'Process' || event.getModifierState('AltGraph')) return;
    const scopes = scopesAt(event.target as Element);
    const [name] = commandsFor(keyOf(event, IS_MAC) ?? '', bindings, IS_MAC).filter((each) =>
      scopes.includes(COMMANDS[each].scope),
    );
    const handler = handlers[name];
    if (!handler || document.querySelector('[role="dialog"], [role="menu"]')) return;
    // The browser tells of a moved caret a little late, and the target must know of it now.
    document.dispatchEvent(new Event('selectionchange'));
    if (handler() === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);

  return useMemo(
    () => ({
      bindings,
      handlers,
      run: (command) => void handlers[command]?.(),
      keyLabel: (command) => spellKey(bindings[command][0] ?? '', IS_MAC),
    }),
    [bindings, handlers],
  );
}
