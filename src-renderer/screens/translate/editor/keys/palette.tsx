import type { ReactElement } from 'react';
import { Autocomplete, Dialog, Input, Menu, MenuItem, Modal, ModalOverlay, TextField } from 'react-aria-components';
import { COMMAND_NAMES, COMMANDS, type Command } from './commands.ts';
import { Keys } from './key-caps.tsx';
import { useCommands } from './use-commands.ts';
import './keys.css';

interface Props {
  onChoose(command: Command): void;
  onClose(): void;
}

function hasAllWords(label: string, typed: string): boolean {
  return typed.split(' ').every((word) => label.toLowerCase().includes(word.toLowerCase()));
}

/** Every command that can be run now, found by any words of its name. */
export function Palette({ onChoose, onClose }: Props): ReactElement {
  const { handlers, bindings } = useCommands();
  return (
    <ModalOverlay className="dialog-backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal>
        <Dialog className="dialog palette" aria-label="Commands">
          <Autocomplete filter={hasAllWords}>
            <TextField aria-label="Find a command" autoFocus>
              <Input className="input" placeholder="Type a command" spellCheck={false} />
            </TextField>
            <Menu
              className="menu"
              aria-label="Commands"
              onAction={(command) => onChoose(command as Command)}
              renderEmptyState={() => <p className="menu-item muted">No command has these words.</p>}
            >
              {COMMAND_NAMES.filter((name) => handlers[name] && name !== 'palette').map((name) => (
                <MenuItem key={name} id={name} className="menu-item row" textValue={COMMANDS[name].label}>
                  <span className="grow">{COMMANDS[name].label}</span>
                  <Keys keys={bindings[name]} />
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
