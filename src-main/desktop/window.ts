import type * as Electron from 'electron';

/** A sandboxed window that stays on the server's pages and is granted nothing but copying text. */
export function openWindow({ BrowserWindow }: typeof Electron): Electron.BrowserWindow {
  const window = new BrowserWindow({
    title: 'Exempla',
    width: 1360,
    height: 860,
    minWidth: 800,
    minHeight: 560,
    show: false,
    // The spell checker would download its dictionaries.
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.once('ready-to-show', () => window.show());

  const { webContents } = window;
  const { session } = webContents;
  session.setSpellCheckerEnabled(false);
  session.setPermissionCheckHandler((_contents, permission) => isGranted(permission));
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(isGranted(permission)));
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== new URL(webContents.getURL()).origin) event.preventDefault();
  });
  return window;
}

function isGranted(permission: string): boolean {
  return permission === 'clipboard-sanitized-write';
}
