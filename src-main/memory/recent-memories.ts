import { attempt } from '../store/files.ts';
import type { PreferenceFile } from './preference-file.ts';

/** How many memories are remembered, for the windows that are still open on them when the server starts again. */
const REMEMBERED = 20;

/** The paths of the memories that were opened, in this launch or an earlier one. They may lie outside the folder. */
export class RecentMemories {
  /** The last opened first. */
  paths: string[];
  private noted?: string;

  constructor(private readonly preferences: PreferenceFile) {
    const { lastMemory, earlierMemories } = preferences.read();
    this.paths = [lastMemory, earlierMemories].flat().filter((path) => typeof path === 'string');
  }

  noteLast(path: string): void {
    if (path === this.noted) return;
    this.noted = path;
    this.paths = [...new Set([path, ...this.paths])].slice(0, REMEMBERED);
    const [lastMemory, ...earlierMemories] = this.paths;
    // On a full or read-only disk, the next launch opens an earlier memory. That is no reason to end this one.
    attempt(() => this.preferences.update({ lastMemory, earlierMemories }));
  }
}
