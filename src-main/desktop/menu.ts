import type { ContextMenuParams, MenuItemConstructorOptions } from 'electron';

export function menuTemplate(
  platform: NodeJS.Platform,
  { chooseMemory, newWindow }: Record<'chooseMemory' | 'newWindow', () => void>,
): MenuItemConstructorOptions[] {
  const isMac = platform === 'darwin';
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        { label: '&Open Memory…', accelerator: 'CmdOrCtrl+O', click: chooseMemory },
        { label: '&New Window', accelerator: 'CmdOrCtrl+Shift+N', click: newWindow },
        { type: 'separator' },
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'zoomIn' },
        // The role's own key needs Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { type: 'separator' },
        { role: 'togglefullscreen' },
      ],
    },
    // Off macOS the Window menu would only make Ctrl+W quit, and Ctrl+M, which writes a note, minimise.
    isMac ? { role: 'windowMenu' } : { label: '&Help', submenu: [{ role: 'about' }] },
  ];
}

/** Electron has no menu of its own for the right button. Empty where there is nothing to edit or copy. */
export function contextMenuTemplate({ isEditable, editFlags }: ContextMenuParams): MenuItemConstructorOptions[] {
  if (!isEditable) return editFlags.canCopy ? [{ role: 'copy' }] : [];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}
