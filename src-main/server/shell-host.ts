import type { ServerNews, ShellRequest } from '../../src-shared/shell.ts';
import type { Workspace } from '../library.ts';
import { startServer } from './server.ts';

/** The part of Electron's `process.parentPort` that the server uses. */
export interface ShellPort {
  on(event: 'message', listener: (event: { data: ShellRequest }) => void): void;
  postMessage(news: ServerNews): void;
}

/** Serves the wanted memory, else the one open last time, else the sample. Resolves once the shell has asked it to quit. */
export async function serveShell(workspace: Workspace, port: ShellPort, wanted?: string): Promise<void> {
  const open = (path: string): Promise<boolean> =>
    workspace.tryToOpen(path, (failure) => port.postMessage({ failure }));
  const last = workspace.remember();
  const isOpen =
    (wanted !== undefined && (await open(wanted))) || (last !== undefined && last !== wanted && (await open(last)));
  if (!isOpen) await workspace.openSample();
  const server = await startServer(workspace);
  const show = (): void => {
    const memory = workspace.lastOpened.place.key;
    port.postMessage({ show: `${server.address}&${new URLSearchParams({ memory })}` });
  };
  const quit = new Promise<void>((resolve) => {
    port.on('message', async ({ data }) => {
      if (data === 'quit') resolve();
      else if (await open(data.open)) show();
    });
  });
  show();

  await quit;
  await server.close();
  await workspace.close();
}
