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
 * Saves what the window downloads, and tells the page how that ended. A download goes to a scratch folder first, so that
 * it reaches the user's file as the output of a command does: whole, private, and never in the place of a memory.
 */
export function saveDownloads({ app, dialog }: typeof Electron, window: Electron.BrowserWindow): void {
  const { webContents } = window;
  let lastFolder: string | undefined;

  async function complain(name: string, detail: string): Promise<void> {
    if (window.isDestroyed()) return;
    await dialog.showMessageBox(window, { type: 'error', message: `${name} was not saved.`, detail });
  }

  /** Asks where until that succeeds or the user gives up. */
  async function save(file: string, name: string): Promise<DownloadNews> {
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
        await complain(name, (error as Error).message);
      }
    }
    return { name, isSaved: false };
  }

  async function receive(item: Electron.DownloadItem, name: string, { folder, discard }: ScratchFolder): Promise<void> {
    try {
      const file = join(folder, 'download');
      item.setSavePath(file);
      if (!(await arrives(item))) throw new UserError('interrupted', 'The export failed or was cut short.');
      const news = await save(file, name);
      if (window.isDestroyed()) return;
      const event = `new CustomEvent('${DOWNLOAD_EVENT}', { detail: ${JSON.stringify(news)} })`;
      // A page that has gone meanwhile needs no news.
      webContents.executeJavaScript(`dispatchEvent(${event})`).catch(() => {});
    } finally {
      await discard();
    }
  }

  webContents.session.on('will-download', (event, item) => {
    const name = item.getFilename();
    try {
      receive(item, name, scratchFolder()).catch((error: Error) => complain(name, error.message));
    } catch (error) {
      // With no path to save to, Electron would ask for one itself.
      event.preventDefault();
      void complain(name, (withRemedy(error) as Error).message);
    }
  });
}
