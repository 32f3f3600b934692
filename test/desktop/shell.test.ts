import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runShell } from '../../src-main/desktop/shell.ts';

const ADDRESS = 'http://127.0.0.1:4000/?token=a';

/** Runs the shell on as much of Electron as it uses. */
async function launch({ args = [], isFirst = true, beforeReady = (_app) => {} } = {}) {
  const servers = [];
  const windows = [];
  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: vi.fn(() => isFirst),
    whenReady: async () => {},
    quit: vi.fn(),
    exit: vi.fn(),
  });
  const electron = {
    app,
    dialog: { showErrorBox: vi.fn(), showOpenDialog: async () => ({ filePaths: ['/picked.exempla'] }) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    utilityProcess: {
      fork() {
        servers.push(Object.assign(new EventEmitter(), { postMessage: vi.fn(), kill: vi.fn() }));
        return servers.at(-1);
      },
    },
    BrowserWindow: class extends EventEmitter {
      loadURL = vi.fn(async () => {});
      isMinimized = () => true;
      restore = vi.fn();
      focus = vi.fn();
      webContents = Object.assign(new EventEmitter(), {
        getURL: () => ADDRESS,
        setWindowOpenHandler: vi.fn(),
        session: {
          setSpellCheckerEnabled: vi.fn(),
          setPermissionCheckHandler: vi.fn(),
          setPermissionRequestHandler: vi.fn(),
        },
      });
      constructor(readonly options) {
        super();
        windows.push(this);
      }
    },
  };
  runShell(electron, { serverPath: 'server.js', args, platform: 'linux' });
  beforeReady(app);
  expect(servers).toHaveLength(0);
  await app.whenReady();
  return { ...electron, servers, windows, listen: (show = ADDRESS) => servers.at(-1).emit('message', { show }) };
}

const event = (fields = {}) => ({ ...fields, preventDefault: vi.fn() });

afterEach(() => vi.useRealTimers());

describe('the desktop shell', () => {
  it("shows the server's address in a sandboxed window that goes nowhere else", async () => {
    const { windows, listen } = await launch();
    listen();
    const [{ options, loadURL, webContents }] = windows;
    expect(loadURL).toHaveBeenCalledWith(ADDRESS);
    expect(options.webPreferences).toEqual({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });

    const isStopped = (url) => {
      const navigation = event({ url });
      webContents.emit('will-navigate', navigation);
      return navigation.preventDefault.mock.calls.length > 0;
    };
    expect(['http://127.0.0.1:4000/#/evaluate', 'http://127.0.0.1:40001/', 'file:///a.tmx'].map(isStopped)).toEqual([
      false,
      true,
      true,
    ]);

    const [[ask]] = webContents.session.setPermissionRequestHandler.mock.calls;
    const answers = [];
    for (const permission of ['media', 'clipboard-read', 'clipboard-sanitized-write'])
      ask(null, permission, (answer) => answers.push(answer));
    expect(answers).toEqual([false, false, true]);
  });

  it('holds back files opened before the server listens', async () => {
    const beforeReady = (app) => app.emit('open-file', event(), '/early.exempla');
    const { servers, listen } = await launch({ args: ['electron', '.', '--flag', 'acme.EXEMPLA'], beforeReady });
    expect(servers[0].postMessage).not.toHaveBeenCalled();
    listen();
    listen();
    expect(servers[0].postMessage.mock.calls.flat()).toEqual([
      { open: resolve('acme.EXEMPLA') },
      { open: '/early.exempla' },
    ]);
  });

  it("hands a second instance's files to the first", async () => {
    const second = await launch({ args: ['b.exempla'], isFirst: false });
    expect(second.app.quit).toHaveBeenCalled();
    expect(second.servers).toHaveLength(0);

    const { app, servers, windows, listen } = await launch();
    listen();
    app.emit('second-instance', event(), [], '/', second.app.requestSingleInstanceLock.mock.calls[0][0]);
    expect(servers[0].postMessage).toHaveBeenCalledWith({ open: resolve('b.exempla') });
    expect(windows[0].focus).toHaveBeenCalled();
  });

  it('opens the memory picked from the menu, and shows why it could not', async () => {
    const { Menu, dialog, servers, listen } = await launch();
    listen();
    await Menu.setApplicationMenu.mock.calls[0][0][0].submenu[0].click();
    expect(servers[0].postMessage).toHaveBeenCalledWith({ open: '/picked.exempla' });
    servers[0].emit('message', { failure: 'It is not a memory.' });
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Exempla', 'It is not a memory.');
  });

  it('restarts a dead server in the same window, unless it keeps dying', async () => {
    vi.useFakeTimers();
    const { app, servers, windows, listen } = await launch();
    listen();
    for (let death = 1; death <= 4; death++) {
      vi.advanceTimersByTime(120_000);
      servers.at(-1).emit('exit', 1);
      listen(`http://127.0.0.1:${4000 + death}/`);
    }
    expect(windows).toHaveLength(1);
    expect(windows[0].loadURL).toHaveBeenLastCalledWith('http://127.0.0.1:4004/');
    servers.at(-1).emit('exit', 1);
    expect(app.exit).not.toHaveBeenCalled();
    servers.at(-1).emit('exit', 1);
    expect(app.exit).toHaveBeenCalledWith(1);
    expect(servers).toHaveLength(6);
  });

  it('lets the server close before quitting, and ends one that hangs', async () => {
    vi.useFakeTimers();
    const { app, servers, listen } = await launch();
    listen();
    app.emit('will-quit', event());
    expect(servers[0].postMessage).toHaveBeenCalledWith('quit');
    await vi.advanceTimersByTimeAsync(10_000);
    expect(servers[0].kill).toHaveBeenCalled();
    expect(app.exit).not.toHaveBeenCalled();
    servers[0].emit('exit', 0);
    await vi.advanceTimersByTimeAsync(0);
    expect(app.exit).toHaveBeenCalledWith(0);
    expect(servers).toHaveLength(1);
  });
});
