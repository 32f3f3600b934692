import type * as Electron from 'electron';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { menuTemplate } from './menu.ts';
import { memoriesIn } from './paths.ts';
import { ServerProcess } from './server-process.ts';
import { prepareSession } from './window.ts';
import { Windows } from './windows.ts';

export interface Launch {
  serverPath: string;
  /** The command line, in which the system names the files that the user opened. */
  args: string[];
  platform: NodeJS.Platform;
}

/** The installers' `appId`, by which Windows ties the window to its shortcut. */
const APP_ID = 'app.exempla.Exempla';

/** Runs the desktop app: one server process, and any number of windows on its address. */
export function runShell(electron: typeof Electron, { serverPath, args, platform }: Launch): void {
  const { app, dialog, Menu, utilityProcess } = electron;
  const paths = memoriesIn(args);
  if (!app.requestSingleInstanceLock({ paths })) {
    app.quit();
    return;
  }
  if (platform === 'win32') app.setAppUserModelId(APP_ID);
  // Looking for a proxy would be the app's only use of the network.
  app.commandLine.appendSwitch('no-proxy-server');

  const windows = new Windows(electron);
  const fork = (memories: string[]): Electron.UtilityProcess =>
    utilityProcess.fork(serverPath, memories, { serviceName: 'Exempla server' });
  const server = new ServerProcess(fork, {
    started: (address) => windows.connect(address),
    opened: (address) => windows.show(address),
    failure: (message) => dialog.showErrorBox('Exempla', message),
    gaveUp: () => app.exit(1),
  });

  function open(memories: string[]): void {
    server.open(memories);
    const window = windows.front;
    if (!window) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  }

  async function chooseMemory(): Promise<void> {
    const window = windows.front;
    if (!window) return;
    const { filePaths } = await dialog.showOpenDialog(window, {
      filters: [{ name: 'Exempla memories', extensions: [MEMORY_EXTENSION.slice(1)] }],
      properties: ['openFile'],
    });
    open(filePaths);
  }

  open(paths);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
  app.on('second-instance', (_event, _args, _folder, data) => open((data as { paths: string[] }).paths));
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    // A file that is opened while the server closes must start a new app.
    app.releaseSingleInstanceLock();
    void server.stop().then(() => app.exit(0));
  });
  void app.whenReady().then(() => {
    app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
    const newWindow = (): void => windows.duplicate();
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(platform, { chooseMemory, newWindow })));
    prepareSession(electron);
    server.start();
  });
}
