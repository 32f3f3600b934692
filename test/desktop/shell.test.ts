import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import builder from '../../electron-builder.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { memoriesIn, outsideArchive } from '../../src-main/desktop/paths.ts';
import { runShell } from '../../src-main/desktop/shell.ts';

const ADDRESS = 'http://127.0.0.1:4000/?token=a';

/** Runs the shell on as much of Electron as it uses. */
async function launch({ args = [], isFirst = true, platform = 'linux', beforeReady = (_app) => {} } = {}) {
  const servers = [];
  const windows = [];
  const popup = vi.fn();
  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: vi.fn(() => isFirst),
    releaseSingleInstanceLock: vi.fn(),
    setAppUserModelId: vi.fn(),
    setAboutPanelOptions: vi.fn(),
    getVersion: () => '1.0.0',
    commandLine: { appendSwitch: vi.fn() },
    whenReady: async () => {},
    quit: vi.fn(),
    exit: vi.fn(),
  });
  const session = {
    on: vi.fn(),
    flushStorageData: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
  };
  const electron = {
    session: { defaultSession: session },
    app,
    dialog: {
      showErrorBox: vi.fn(),
      showMessageBox: vi.fn(),
      showMessageBoxSync: vi.fn(),
      showOpenDialog: async () => ({ filePaths: ['/picked.exempla'] }),
    },
    Menu: { buildFromTemplate: (items) => ({ items, popup: () => popup(items) }), setApplicationMenu: vi.fn() },
    utilityProcess: {
      fork(_path, memories) {
        servers.push(Object.assign(new EventEmitter(), { memories, postMessage: vi.fn(), kill: vi.fn() }));
        return servers.at(-1);
      },
    },
    BrowserWindow: class extends EventEmitter {
      loadURL = vi.fn(async () => {});
      getBounds = () => ({ x: 10, y: 20 });
      isMinimized = () => true;
      isDestroyed = vi.fn(() => false);
      reload = vi.fn();
      close = vi.fn();
      restore = vi.fn();
      focus = vi.fn();
      webContents = Object.assign(new EventEmitter(), {
        getURL: () => ADDRESS,
        setWindowOpenHandler: vi.fn(),
        session,
      });
      constructor(readonly options) {
        super();
        windows.push(this);
      }
    },
  };
  runShell(electron, { serverPath: 'server.js', args, platform });
  beforeReady(app);
  expect(servers).toHaveLength(0);
  await app.whenReady();
  return { ...electron, servers, windows, popup, listen: (show = ADDRESS) => servers.at(-1).emit('message', { show }) };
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
    expect(webContents.setWindowOpenHandler.mock.calls[0][0]({ url: 'file:///a' })).toEqual({ action: 'deny' });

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

    expect(webContents.session.on).toHaveBeenCalledWith('will-download', expect.any(Function));
    windows[0].emit('closed');
    expect(webContents.session.flushStorageData).toHaveBeenCalled();

    const [[ask]] = webContents.session.setPermissionRequestHandler.mock.calls;
    const answers = [];
    for (const permission of ['media', 'clipboard-read', 'clipboard-sanitized-write'])
      ask(null, permission, (answer) => answers.push(answer));
    expect(answers).toEqual([false, false, true]);
  });

  it('opens a further window, as confined as the first, on its own origin alone', async () => {
    const { Menu, session, windows, listen } = await launch();
    listen();
    const open = (window, url) => window.webContents.setWindowOpenHandler.mock.calls[0][0]({ url });
    const foreign = ['http://127.0.0.1:40001/', 'blob:http://127.0.0.1:4000/a', 'about:blank', 'file:///a'];
    for (const url of [...foreign, 'http://127.0.0.1:4000/?memory=k#/terms']) {
      expect(open(windows[0], url)).toEqual({ action: 'deny' });
    }
    expect(windows).toHaveLength(2);
    expect(windows[1].loadURL).toHaveBeenCalledWith(`${ADDRESS}&memory=k#/terms`);
    expect(windows[1].options).toMatchObject({ x: 40, y: 50, webPreferences: windows[0].options.webPreferences });
    expect(windows[1].options.name).toBeUndefined();
    expect(windows[1].webContents.eventNames()).toEqual(windows[0].webContents.eventNames());
    expect(open(windows[1], foreign[0])).toEqual({ action: 'deny' });

    windows[1].webContents.getURL = () => 'http://127.0.0.1:4000/?memory=other';
    const { submenu } = Menu.setApplicationMenu.mock.calls[0][0].items[0];
    submenu.find(({ label }) => label === '&New Window').click();
    expect(windows[2].loadURL).toHaveBeenCalledWith(`${ADDRESS}&memory=other`);
    expect(session.defaultSession.on).toHaveBeenCalledOnce();
    expect(session.defaultSession.setPermissionRequestHandler).toHaveBeenCalledOnce();
  });

  it('shows a file in the focused window alone, and brings each back to its memory after a restart', async () => {
    const { app, servers, windows, listen } = await launch();
    listen();
    windows[0].webContents.setWindowOpenHandler.mock.calls[0][0]({ url: ADDRESS });
    windows[0].emit('focus');
    app.emit('open-file', event(), '/a.exempla');
    listen(`${ADDRESS}&memory=a`);
    const shown = () => windows.map(({ loadURL }) => loadURL.mock.lastCall[0]);
    expect(shown()).toEqual([`${ADDRESS}&memory=a`, ADDRESS]);

    windows[0].webContents.getURL = () => 'http://127.0.0.1:4000/?memory=a#/terms';
    windows[1].webContents.getURL = () => 'http://127.0.0.1:4000/?memory=b';
    servers[0].emit('exit', 1);
    const restarted = 'http://127.0.0.1:4001/?token=z&memory=';
    listen(`${restarted}a`);
    expect(shown()).toEqual([`${restarted}a#/terms`, `${restarted}b`]);

    windows[0].isDestroyed.mockReturnValue(true);
    listen(`${restarted}c`);
    expect(shown()[1]).toBe(`${restarted}c`);
  });

  it('keeps Chromium off the network', async () => {
    const { app, windows, listen } = await launch();
    listen();
    expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('no-proxy-server');
    expect(windows[0].webContents.session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
  });

  it('starts the server on the file that was opened, and holds later ones back until it listens', async () => {
    expect((await launch({ args: ['electron', 'acme.exempla'] })).servers[0].memories).toEqual([
      resolve('acme.exempla'),
    ]);

    const { app, servers, listen } = await launch({
      beforeReady: (app) => app.emit('open-file', event(), '/a.exempla'),
    });
    expect(servers[0].memories).toEqual(['/a.exempla']);
    app.emit('open-file', event(), '/b.exempla');
    expect(servers[0].postMessage).not.toHaveBeenCalled();
    listen();
    listen();
    expect(servers[0].postMessage.mock.calls.flat()).toEqual([{ open: '/b.exempla' }]);
  });

  it('finds the memories on a command line', () => {
    const spaced = resolve('Société 100%.exempla');
    const args = ['electron', '.', '--user-data-dir=a.exempla', 'b.tmx', 'acme.EXEMPLA', pathToFileURL(spaced).href];
    expect(memoriesIn(args)).toEqual([resolve('acme.EXEMPLA'), spaced]);
  });

  it.each([
    ['/opt/Exempla/resources/app.asar/out/server.js', '/opt/Exempla/resources/app.asar.unpacked/out/server.js'],
    ['C:\\app.asar\\resources\\app.asar\\server.js', 'C:\\app.asar\\resources\\app.asar.unpacked\\server.js'],
    ['/my-app.asar/out/server.js', '/my-app.asar/out/server.js'],
  ])('runs %s from outside the archive', (packed, unpacked) => {
    expect(outsideArchive(packed)).toBe(unpacked);
  });

  it('has the identity that the installers give it', async () => {
    expect((await launch({ platform: 'win32' })).app.setAppUserModelId).toHaveBeenCalledWith(builder.appId);
    expect(manifest.desktopName).toBe(`${builder.appId}.desktop`);
    expect(memoriesIn(builder.fileAssociations.map(({ ext }) => `a.${ext}`))).toEqual([resolve('a.exempla')]);
  });

  it('offers on the right button what can be done with the text there', async () => {
    const { windows, popup, listen } = await launch();
    listen();
    const click = (isEditable, editFlags) =>
      windows[0].webContents.emit('context-menu', event(), { isEditable, editFlags });
    click(false, { canCopy: false });
    click(false, { canCopy: true });
    click(true, { canCut: false, canCopy: false, canPaste: true, canSelectAll: true });
    const offers = popup.mock.calls.map(([items]) =>
      items.filter(({ enabled = true }) => enabled).map(({ role }) => role),
    );
    expect(offers).toEqual([['copy'], ['paste', 'selectAll']]);
  });

  it.each([
    [0, 'reload'],
    [1, 'close'],
  ])('asks what to do with a page that has crashed (%i: %s)', async (response, action) => {
    const { dialog, windows, listen } = await launch();
    listen();
    dialog.showMessageBox.mockResolvedValue({ response });
    windows[0].webContents.emit('render-process-gone', event(), { reason: 'oom' });
    await vi.waitFor(() => expect(windows[0][action]).toHaveBeenCalled());
  });

  it.each([0, 1])('closes a window with unsaved changes only if the user says so (answer %i)', async (answer) => {
    const { dialog, windows, listen } = await launch();
    listen();
    dialog.showMessageBoxSync.mockReturnValue(answer);
    const objection = event();
    windows[0].webContents.emit('will-prevent-unload', objection);
    expect(objection.preventDefault).toHaveBeenCalledTimes(answer);
  });

  it('leaves a closed window alone', async () => {
    const { app, windows, listen } = await launch();
    listen();
    windows[0].isDestroyed.mockReturnValue(true);
    app.emit('second-instance', event(), [], '/', { paths: [] });
    listen();
    expect(windows).toHaveLength(1);
    expect(windows[0].focus).not.toHaveBeenCalled();
    expect(windows[0].loadURL).toHaveBeenCalledOnce();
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
    await Menu.setApplicationMenu.mock.calls[0][0].items[0].submenu[0].click();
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
    const requests = [event(), event()];
    for (const request of requests) app.emit('will-quit', request);
    expect(requests[1].preventDefault).toHaveBeenCalled();
    expect(app.releaseSingleInstanceLock).toHaveBeenCalled();
    expect(servers[0].postMessage).toHaveBeenCalledExactlyOnceWith('quit');
    await vi.advanceTimersByTimeAsync(10_000);
    expect(servers[0].kill).toHaveBeenCalled();
    expect(app.exit).not.toHaveBeenCalled();
    servers[0].emit('exit', 0);
    await vi.advanceTimersByTimeAsync(0);
    expect(app.exit).toHaveBeenCalledWith(0);
    expect(servers).toHaveLength(1);
  });
});
