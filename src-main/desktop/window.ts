import type * as Electron from 'electron';
import { saveDownloads } from './downloads.ts';
import { contextMenuTemplate } from './menu.ts';

/** How far a further window lies from the one that it was opened from, in pixels. */
const CASCADE = 30;

/** Sets what all windows share: they are granted nothing but copying text, and the shell saves their downloads. */
export function prepareSession(electron: typeof Electron): void {
  const session = electron.session.defaultSession;
  session.setSpellCheckerEnabled(false);
  // Even switched off, the spell checker downloads a dictionary for each language that it has.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler((_contents, permission) => isGranted(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(isGranted(permission)));
  saveDownloads(electron, session);
}

/** A sandboxed window that stays on the server's pages. A page cannot open another: `onOpen` hears of its wish. */
export function openWindow(
  electron: typeof Electron,
  beside: Electron.Rectangle | undefined,
  onOpen: (url: string) => void,
): Electron.BrowserWindow {
  const window = new electron.BrowserWindow({
    // Only the first window remembers its place, since Electron refuses two of one name.
    ...(beside ? { x: beside.x + CASCADE, y: beside.y + CASCADE } : { name: 'main', windowStatePersistence: true }),
    title: 'Exempla',
    width: 1360,
    height: 860,
    minWidth: 800,
    minHeight: 560,
    show: false,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.once('ready-to-show', () => window.show());

  const { webContents } = window;
  webContents.setWindowOpenHandler(({ url }) => {
    onOpen(url);
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== new URL(webContents.getURL()).origin) event.preventDefault();
  });
  // The page's drafts reach the disk only after some seconds, and the app does not wait that long when it ends.
  const { session } = webContents;
  window.on('closed', () => session.flushStorageData());
  webContents.on('context-menu', (_event, params) => {
    const template = contextMenuTemplate(params);
    if (template.length > 0) electron.Menu.buildFromTemplate(template).popup({ window });
  });
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(electron, window);
  });
  // The page objects while it has unsaved changes. Preventing the event overrules it, and must be done at once.
  webContents.on('will-prevent-unload', (event) => {
    if (confirmsLeaving(electron, window)) event.preventDefault();
  });
  return window;
}

function isGranted(permission: string): boolean {
  return permission === 'clipboard-sanitized-write';
}

function confirmsLeaving({ dialog }: typeof Electron, window: Electron.BrowserWindow): boolean {
  const response = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Your latest changes have not been saved yet.',
    buttons: ['Stay', 'Leave without them'],
    cancelId: 0,
  });
  return response === 1;
}

/** Asks first, since a page that fails as it loads would otherwise do so for ever. */
async function offerReload({ dialog }: typeof Electron, window: Electron.BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window has stopped working.',
    detail: 'The memory is unharmed. Your last keystrokes may be missing.',
    buttons: ['Reload', 'Close window'],
    cancelId: 1,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.reload();
  else window.close();
}
