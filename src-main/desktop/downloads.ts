import { basename, dirname, extname, join } from 'node:path';
import type * as Electron from 'electron';
import { UserError } from '../../src-shared/errors.ts';
import { DOWNLOAD_EVENT, type DownloadNews } from '../../src-shared/shell.ts';
import { Output, type ScratchFolder, scratchFolder, withRemedy } from '../library.ts';

/** Whether all of it arrived. The server keeps no copy to resume from, so an interruption is final. */
function arrives(item: Electron.DownloadItem): Promise<boolean> {
  return new Promise((resolve) => {
    if (item.getState() !== 'progressing') resolve(false);
    item.once('done', (_event, state) => resolve(state === 'completed'));
    item.on('updated', (_event, state) => state === 'interrupted' && item.cancel());
  });
}

/**
 * Saves what any window downloads, and tells its page how that ended. A download goes to a scratch folder first, so that
 * it reaches the user's file as the output of a command does: whole, private, and never in the place of a memory.
 */
export function saveDownloads({ app, dialog, BrowserWindow }: typeof Electron, session: Electron.Session): void {
  let lastFolder: string | undefined;

  async function complain(window: Electron.BrowserWindow, name: string, detail: string): Promise<void> {
    if (window.isDestroyed()) return;
    await dialog.showMessageBox(window, { type: 'error', message: `${name} was not saved.`, detail });
  }

  /** Asks where until that succeeds or the user gives up. */
  async function save(window: Electron.BrowserWindow, file: string, name: string): Promise<DownloadNews> {
    const extension = extname(name).slice(1);
    while (!window.isDestroyed()) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(lastFolder ?? app.getPath('downloads'), name),
        // Without a filter, Windows drops the extension from a name that is typed.
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled) break;
      try {
        await new Output(filePath).copy(file);
        lastFolder = dirname(filePath);
        return { name: basename(filePath), isSaved: true };
      } catch (error) {
        await complain(window, name, (error as Error).message);
      }
    }
    return { name, isSaved: false };
  }

  async function receive(
    window: Electron.BrowserWindow,
    item: Electron.DownloadItem,
    name: string,
    { folder, discard }: ScratchFolder,
  ): Promise<void> {
    try {
      const file = join(folder, 'download');
      item.setSavePath(file);
      if (!(await arrives(item))) throw new UserError('interrupted', 'The export failed or was cut short.');
      const news = await save(window, file, name);
      if (window.isDestroyed()) return;
      const event = `new CustomEvent('${DOWNLOAD_EVENT}', { detail: ${JSON.stringify(news)} })`;
      // A page that has gone meanwhile needs no news.
      window.webContents.executeJavaScript(`dispatchEvent(${event})`).catch(() => {});
    } finally {
      await discard();
    }
  }

  session.on('will-download', (event, item, webContents) => {
    const window = BrowserWindow.fromWebContents(webContents);
    if (!window) return event.preventDefault();
    const name = item.getFilename();
    try {
      receive(window, item, name, scratchFolder()).catch((error: Error) => complain(window, name, error.message));
    } catch (error) {
      // With no path to save to, Electron would ask for one itself.
      event.preventDefault();
      void complain(window, name, (withRemedy(error) as Error).message);
    }
  });
}
