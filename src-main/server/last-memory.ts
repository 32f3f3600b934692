import { PreferenceFile } from '../memory/preference-file.ts';
import type { Workspace } from '../memory/workspace.ts';

/** How many memories are remembered, for the windows that are still open on them when the server starts again. */
const REMEMBERED = 20;

/**
 * Notes each memory at the moment that it is opened, so that a server started after a crash comes back to it. Gives
 * the path of the one that was opened last time.
 */
export function rememberMemories(workspace: Workspace): string | undefined {
  const preferences = new PreferenceFile(workspace.folder);
  const { lastMemory, earlierMemories } = preferences.read();
  const paths = [lastMemory, earlierMemories].flat().filter((path) => typeof path === 'string');
  workspace.elsewhere = paths;
  workspace.onOpen = (path) => {
    workspace.elsewhere = [...new Set([path, ...workspace.elsewhere])].slice(0, REMEMBERED);
    try {
      preferences.update({ lastMemory: path, earlierMemories: workspace.elsewhere.slice(1) });
    } catch {
      // On a full or read-only disk, the next launch opens an earlier memory. That is no reason to end this one.
    }
  };
  return paths[0];
}

/** Gives whether the memory could be opened. If not, `tell` is given the cause. */
export async function tryToOpen(workspace: Workspace, path: string, tell: (failure: string) => void): Promise<boolean> {
  try {
    await workspace.followMoves();
    workspace.openPath(path);
    return true;
  } catch (error) {
    tell((error as Error).message);
    return false;
  }
}
