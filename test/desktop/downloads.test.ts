import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { saveDownloads } from '../../src-main/desktop/downloads.ts';
import { temporaryFolder } from '../support/folder.ts';

/** Starts a download, with a user who picks these names in turn and then cancels. */
function download(...picks: string[]) {
  const { folder, file } = temporaryFolder();
  const news = [];
  const page = { CustomEvent, dispatchEvent: ({ detail }) => news.push(detail) };
  const dialog = {
    showMessageBox: vi.fn(),
    showSaveDialog: vi.fn(async () => ({ canceled: picks.length === 0, filePath: file(picks.shift() ?? '') })),
  };
  const webContents = { session: new EventEmitter(), executeJavaScript: async (code) => runInNewContext(code, page) };
  const BrowserWindow = { fromWebContents: (webContents) => ({ webContents, isDestroyed: () => false }) };
  saveDownloads({ app: { getPath: () => folder }, dialog, BrowserWindow }, webContents.session);
  const item = Object.assign(new EventEmitter(), {
    getFilename: () => "l'été.fr.tmx",
    getState: () => 'progressing',
    setSavePath: vi.fn(),
    cancel: () => item.emit('done', {}, 'cancelled'),
  });
  webContents.session.emit('will-download', {}, item, webContents);
  const [[scratch]] = item.setSavePath.mock.calls;
  writeFileSync(scratch, 'text');
  const ended = () => vi.waitFor(() => expect(existsSync(dirname(scratch))).toBe(false), 10_000);
  return { file, news, dialog, item, ended };
}

test('the page hears of a download once it is saved, under the name that the user chose', async () => {
  const { file, news, dialog, item, ended } = download('mine.tmx.gz');
  item.emit('done', {}, 'completed');
  expect(news).toEqual([]);
  await ended();
  expect(dialog.showSaveDialog.mock.calls[0][1].defaultPath).toBe(file("l'été.fr.tmx"));
  expect(news).toEqual([{ name: 'mine.tmx.gz', isSaved: true }]);
  expect(readFileSync(file('mine.tmx.gz'), 'utf8')).toBe('text');
  if (process.platform !== 'win32') expect(statSync(file('mine.tmx.gz')).mode & 0o777).toBe(0o600);
});

test('a name that fails is explained and asked for again, until the user cancels', async () => {
  const { file, news, dialog, item, ended } = download('acme.exempla', 'missing/a.tmx');
  file('acme.exempla', 'a memory');
  item.emit('done', {}, 'completed');
  await ended();
  expect(dialog.showMessageBox.mock.calls.map(([, { detail }]) => detail)).toEqual([
    expect.stringContaining('is a memory'),
    expect.stringContaining('does not exist'),
  ]);
  expect(news).toEqual([{ name: "l'été.fr.tmx", isSaved: false }]);
  expect(readFileSync(file('acme.exempla'), 'utf8')).toBe('a memory');
});

test('a download that is cut short says so, and saves nothing', async () => {
  const { news, dialog, item, ended } = download('a.tmx');
  item.emit('updated', {}, 'interrupted');
  await ended();
  await vi.waitFor(() => expect(dialog.showMessageBox.mock.calls[0][1].message).toContain('was not saved'));
  expect([news, dialog.showSaveDialog.mock.calls]).toEqual([[], []]);
});
