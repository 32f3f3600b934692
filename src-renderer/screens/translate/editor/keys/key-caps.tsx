import type { ReactNode } from 'react';
import { IS_MAC } from '../../../../hooks/shortcuts.ts';
import { spellKey } from '../../../../text/keys.ts';
import type { Command } from './commands.ts';
import { useCommands } from './use-commands.ts';

export function Keys({ keys }: { keys: string[] }): ReactNode {
  return keys.map((key) => <kbd key={key}>{spellKey(key, IS_MAC)}</kbd>);
}

/** The first key of a command, if it has one. */
export function KeyFor({ command }: { command: Command }): ReactNode {
  return <Keys keys={useCommands().bindings[command].slice(0, 1)} />;
}
