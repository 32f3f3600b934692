import type { ServerNews, ShellRequest } from '../../src-shared/shell.ts';
import { PreferenceFile } from '../memory/preference-file.ts';
import type { Workspace } from '../memory/workspace.ts';
import { startServer } from './server.ts';

/** The part of Electron's `process.parentPort` that the server uses. */
export interface ShellPort {
  on(event: 'message', listener: (event: { data: ShellRequest }) => void): void;
  postMessage(news: ServerNews): void;
}

/** Serves the wanted memory, else the one open last time, else the sample. Resolves once the shell has asked it to quit. */
export async function serveShell(workspace: Workspace, port: ShellPort, wanted?: string): Promise<void> {
  const preferences = new PreferenceFile(workspace.folder);
  const tryToOpen = (path: string): boolean => {
    try {
      workspace.openPath(path);
      return true;
    } catch (error) {
      port.postMessage({ failure: (error as Error).message });
      return false;
    }
  };

  const { lastMemory } = preferences.read();
  const choices = [...new Set([wanted, lastMemory])].filter((path) => typeof path === 'string');
  if (!choices.some(tryToOpen)) await workspace.openSample();
  const server = await startServer(workspace);
  const quit = new Promise<void>((resolve) => {
    port.on('message', ({ data }) => {
      if (data === 'quit') resolve();
      else if (tryToOpen(data.open)) port.postMessage({ show: server.address });
    });
  });
  port.postMessage({ show: server.address });

  const remembering = rememberOpenMemory(workspace, preferences);
  await quit;
  remembering.stop();
  await server.close();
  await workspace.close();
}

const REMEMBER_INTERVAL_MS = 1000;

/** Does not wait for the end, so that a server started after a crash comes back to the same memory. */
function rememberOpenMemory(workspace: Workspace, preferences: PreferenceFile): { stop(): void } {
  let lastMemory: string | undefined;
  const remember = (): void => {
    if (lastMemory === workspace.path || !workspace.path) return;
    lastMemory = workspace.path;
    try {
      preferences.update({ lastMemory });
    } catch {
      // On a full or read-only disk, the next launch opens an earlier memory. That is no reason to end this one.
    }
  };
  const timer = setInterval(remember, REMEMBER_INTERVAL_MS);
  return {
    stop() {
      clearInterval(timer);
      remember();
    },
  };
}
