import { Pencil, RotateCcw, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { usePreference } from '../../../../api/preferences.ts';
import { Button, IconButton } from '../../../../components/button.tsx';
import { Dialog } from '../../../../components/dialog.tsx';
import { Notice } from '../../../../components/feedback.tsx';
import { TextField } from '../../../../components/fields.tsx';
import { IS_MAC } from '../../../../hooks/shortcuts.ts';
import { keyOf, spellKey } from '../../../../text/keys.ts';
import { commandsFor, objectionTo } from './bindings.ts';
import { COMMAND_NAMES, COMMANDS, type Command } from './commands.ts';
import { Keys } from './key-caps.tsx';
import { useCommands } from './use-commands.ts';
import './keys.css';

export function KeysDialog({ onClose }: { onClose(): void }): ReactElement {
  const [changed, setChanged] = usePreference('keys');
  const [query, setQuery] = useState('');
  const names = COMMAND_NAMES.filter((name) => COMMANDS[name].label.toLowerCase().includes(query.toLowerCase()));

  function bind(name: Command, keys: string[] | undefined): void {
    const { [name]: _, ...others } = changed;
    setChanged(keys ? { ...others, [name]: keys } : others);
  }

  return (
    <Dialog
      title="Keyboard shortcuts"
      onClose={onClose}
      actions={
        <>
          <Button onPress={() => setChanged({})}>Reset all</Button>
          <Button variant="primary" onPress={onClose}>
            Done
          </Button>
        </>
      }
    >
      <TextField label="Find a command" autoFocus value={query} onChange={setQuery} />
      <ul className="key-list">
        {names.map((name) => (
          <KeyRow key={name} name={name} isChanged={name in changed} onBind={(keys) => bind(name, keys)} />
        ))}
      </ul>
    </Dialog>
  );
}

interface RowProps {
  name: Command;
  isChanged: boolean;
  /** Without keys, the default ones come back. */
  onBind(keys: string[] | undefined): void;
}

function KeyRow({ name, isChanged, onBind }: RowProps): ReactElement {
  const { bindings } = useCommands();
  const [isListening, setListening] = useState(false);
  const [objection, setObjection] = useState<string>();
  const { label } = COMMANDS[name];

  function listen(wanted: boolean): void {
    setListening(wanted);
    setObjection(undefined);
  }

  function record(event: KeyboardEvent): void {
    const key = keyOf(event, IS_MAC);
    if (!isListening || !key) return;
    event.preventDefault();
    event.stopPropagation();
    setObjection(objectionTo(key, IS_MAC));
    if (objectionTo(key, IS_MAC)) return;
    if (key !== 'Escape') onBind([key]);
    listen(false);
  }

  return (
    <li aria-label={label} onKeyDownCapture={record} onBlur={() => listen(false)}>
      <div className="row">
        <span className="grow">{label}</span>
        <span className="row" aria-live="polite">
          {isListening ? <strong>Press a key, or Escape</strong> : <Keys keys={bindings[name]} />}
        </span>
        <IconButton icon={Pencil} label="Change the key" onPress={() => listen(true)} />
        {isChanged ? (
          <IconButton icon={RotateCcw} label="Reset the key" onPress={() => onBind(undefined)} />
        ) : (
          <IconButton icon={X} label="Remove the key" onPress={() => onBind([])} />
        )}
      </div>
      {objection && <Notice tone="bad">{objection}</Notice>}
      {bindings[name].map((key) => {
        const [winner, ...losers] = commandsFor(key, bindings, IS_MAC);
        const others = (winner === name ? losers : [winner]).map((other) => `“${COMMANDS[other].label}”`);
        return (
          others.length > 0 && (
            <Notice key={key} tone="warning">
              {spellKey(key, IS_MAC)} is also the key of {others.join(' and ')}, which{' '}
              {winner === name ? 'gives way' : 'comes first'}.
            </Notice>
          )
        );
      })}
    </li>
  );
}
