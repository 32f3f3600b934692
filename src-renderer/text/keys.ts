// A key is named by its modifiers and itself, as in `Mod+Shift+P`. `Mod` is Ctrl, or ⌘ on a Mac.

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const MODIFIERS = ['Control', 'Meta', 'Shift', 'Alt', 'AltGraph'];

/**
 * The digit row is told by its place, since AZERTY has no digits there without Shift. So is a letter of another script,
 * and what Alt makes of a letter on a Mac.
 */
function baseOf({ key, code }: KeyPress): string {
  if (key === ' ' || code === 'Space') return 'Space';
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  if (code.startsWith('Key') && !/^[!-~]$/.test(key)) return code.slice('Key'.length);
  return key.length === 1 ? key.toUpperCase() : key;
}

/** Undefined while only modifiers are held. */
export function keyOf(press: KeyPress, isMac: boolean): string | undefined {
  if (MODIFIERS.includes(press.key)) return undefined;
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey && 'Ctrl'] : [press.ctrlKey, press.metaKey && 'Meta'];
  const held = [mod && 'Mod', other, press.altKey && 'Alt', press.shiftKey && 'Shift'];
  return [...held.filter(Boolean), baseOf(press)].join('+');
}

/** On a Mac, ⌘H hides the app and ⌘M minimises its window. */
export function isSystemKey(key: string, isMac: boolean): boolean {
  return isMac && /^Mod\+[HM]$/.test(key);
}

/** A default key on this computer. One that the system needs takes Shift as well. */
export function localKey(key: string, isMac: boolean): string {
  return isSystemKey(key, isMac) ? key.replace('Mod+', 'Mod+Shift+') : key;
}

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** The key as it is written on this computer's keyboard. */
export function spellKey(key: string, isMac: boolean): string {
  return key.replace('Mod+', isMac ? '⌘' : 'Ctrl+').replace(/Arrow(\w+)/, (_, way: string) => ARROWS[way]);
}
