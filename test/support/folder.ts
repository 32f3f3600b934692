import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts for the running test. `file(name)` gives a path in it, and `file(name, content)` writes it too. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const file = (name: string, content?: string | Uint8Array) => {
    const path = join(folder, name);
    if (content !== undefined) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
    return path;
  };
  return { folder, file };
}
