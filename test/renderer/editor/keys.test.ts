import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  bindingsFrom,
  commandsFor,
  objectionTo,
} from '../../../src-renderer/screens/translate/editor/keys/bindings.ts';
import { COMMANDS } from '../../../src-renderer/screens/translate/editor/keys/commands.ts';
import { keyOf, spellKey } from '../../../src-renderer/text/keys.ts';

const DEFAULTS = Object.values(COMMANDS).flatMap(({ keys }) => keys);

test.each([
  ['AZERTY digit', { key: '&', code: 'Digit1', ctrlKey: true }, false, 'Mod+1'],
  ['AZERTY letter', { key: 'z', code: 'KeyW', ctrlKey: true }, false, 'Mod+Z'],
  ['AZERTY comma', { key: ',', code: 'KeyM', ctrlKey: true }, false, 'Mod+,'],
  ['Cyrillic letter', { key: 'я', code: 'KeyZ', ctrlKey: true }, false, 'Mod+Z'],
  ['Mac', { key: 'p', code: 'KeyP', metaKey: true, shiftKey: true }, true, 'Mod+Shift+P'],
  ['Ctrl on a Mac', { key: 'k', code: 'KeyK', ctrlKey: true }, true, 'Ctrl+K'],
  ['modifier alone', { key: 'Control', code: 'ControlLeft', ctrlKey: true }, false, undefined],
])('a key is named: %s', (_, press, isMac, name) => {
  expect(keyOf(press, isMac)).toBe(name);
});

test('the default keys are allowed, all different, and in the guide', () => {
  const guide = readFileSync(new URL('../../../docs/translating.md', import.meta.url), 'utf8');
  expect(DEFAULTS.filter((key) => objectionTo(key, false))).toEqual([]);
  expect(new Set(DEFAULTS).size).toBe(DEFAULTS.length);
  expect(DEFAULTS.filter((key) => !/\+[2-8]$/.test(key) && !guide.includes(`\`${spellKey(key, false)}\``))).toEqual([]);
});

test('a key that the user gave wins, unless it is one that cannot be bound', () => {
  const bindings = bindingsFrom(
    { note: ['Mod+Enter'], lock: ['Mod+Alt+E', 'Mod+Alt+Shift+2', 'Q', 'Mod+V', 'F4'] },
    false,
  );
  expect(commandsFor('Mod+Enter', bindings, false)).toEqual(['note', 'confirm']);
  expect(commandsFor('Mod+M', bindings, false)).toEqual([]);
  expect(bindings.lock).toEqual(['F4']);
});

test('a Mac keeps ⌘H and ⌘M, and their commands take Shift', () => {
  const bindings = bindingsFrom({ lock: ['Mod+H'] }, true);
  expect(bindings).toMatchObject({ replace: ['Mod+Shift+H'], note: ['Mod+Shift+M'], lock: [] });
  const keys = Object.values(bindings).flat();
  expect(keys.filter((key) => objectionTo(key, true))).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});
