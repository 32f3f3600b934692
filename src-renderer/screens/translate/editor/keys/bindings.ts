import { isSystemKey, localKey } from '../../../../text/keys.ts';
import { COMMAND_NAMES, COMMANDS, type Command } from './commands.ts';

/** The commands whose keys the user has changed. A later release may have added names that this one ignores. */
export type ChangedKeys = Record<string, string[]>;

export type Bindings = Record<Command, string[]>;

/** Keys that the window, the browser or any text field takes first. */
const RESERVED = /^Mod\+[ACNOPQTVWX]$|^Shift\+Tab$/;

/** Why a key cannot be bound, if it cannot. */
export function objectionTo(key: string, isMac: boolean): string | undefined {
  if (/^(Mod|Ctrl)\+(Ctrl\+|Meta\+)?Alt\+(Shift\+)?.$/u.test(key)) {
    return 'Ctrl+Alt with a letter, digit or sign is AltGr on Windows, which types characters.';
  }
  if (/^(Shift\+)?(.|Space|Backspace|Delete|Dead|ArrowLeft|ArrowRight|Home|End)$/u.test(key)) {
    return 'That key is needed for typing. Hold Ctrl or Alt with it.';
  }
  return RESERVED.test(key) || isSystemKey(key, isMac) ? 'That key already has a meaning in every window.' : undefined;
}

function defaultKeys(name: Command, isMac: boolean): string[] {
  return [...new Set(COMMANDS[name].keys.map((key) => localKey(key, isMac)))];
}

export function bindingsFrom(changed: ChangedKeys, isMac: boolean): Bindings {
  const keysOf = (name: Command): string[] =>
    changed[name]?.filter((key) => !objectionTo(key, isMac)) ?? defaultKeys(name, isMac);
  return Object.fromEntries(COMMAND_NAMES.map((name) => [name, keysOf(name)])) as Bindings;
}

/** The commands that have this key. One to which the user gave it comes before one that has it by default. */
export function commandsFor(key: string, bindings: Bindings, isMac: boolean): Command[] {
  const isDefault = (name: Command): number => Number(defaultKeys(name, isMac).includes(key));
  return COMMAND_NAMES.filter((name) => bindings[name].includes(key)).sort((a, b) => isDefault(a) - isDefault(b));
}
