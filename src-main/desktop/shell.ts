import { extname, resolve } from 'node:path';
import type * as Electron from 'electron';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { menuTemplate } from './menu.ts';
import { ServerProcess } from './server-process.ts';
import { openWindow } from './window.ts';

export interface Launch {
  serverPath: string;
  /** The command line, in which the system names the files that the user opened. */
  args: string[];
  platform: NodeJS.Platform;
}

/** Runs the desktop app: one server process, and one window on its address. */
export function runShell(electron: typeof Electron, { serverPath, args, platform }: Launch): void {
  const { app, dialog, Menu, utilityProcess } = electron;
  const paths = args.filter((arg) => extname(arg).toLowerCase() === MEMORY_EXTENSION).map((arg) => resolve(arg));
  if (!app.requestSingleInstanceLock({ paths })) {
    app.quit();
    return;
  }

  let window: Electron.BrowserWindow | undefined;
  const server = new ServerProcess(() => utilityProcess.fork(serverPath, [], { serviceName: 'Exempla server' }), {
    show(address) {
      window ??= openWindow(electron);
      // A load that a newer one overtakes is rejected, and that is no fault.
      window.loadURL(address).catch(() => {});
    },
    failure: (message) => dialog.showErrorBox('Exempla', message),
    gaveUp: () => app.exit(1),
  });

  async function chooseMemory(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog({
      filters: [{ name: 'Exempla memories', extensions: [MEMORY_EXTENSION.slice(1)] }],
      properties: ['openFile'],
    });
    server.open(filePaths);
  }

  server.open(paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    server.open([path]);
  });
  app.on('second-instance', (_event, _args, _folder, data) => {
    server.open((data as { paths: string[] }).paths);
    if (window?.isMinimized()) window.restore();
    window?.focus();
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void server.stop().then(() => app.exit(0));
  });
  void app.whenReady().then(() => {
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(platform, chooseMemory)));
    server.start();
  });
}
