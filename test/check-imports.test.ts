import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFolder } from './support/folder.ts';

const TSX = createRequire(import.meta.url).resolve('tsx/cli');
const SCRIPT = fileURLToPath(new URL('../scripts/check-imports.ts', import.meta.url));

test('the check of imports names circles, imports against the order and barred imports, and nothing else', () => {
  const { folder: cwd, file } = temporaryFolder();
  const sources = {
    // No file is in a circle here, only the folders, and only through a type.
    'src-main/engine/methods/one/a.ts': "import { b } from '../two/b.ts';",
    'src-main/engine/methods/two/c.ts': "import type {\n  D,\n} from '../one/d.ts';",
    'src-main/engine/text/early.ts': "export { late } from '../models/late.ts';",
    'src-main/engine/loose.ts': '',
    'src-main/background/lazy.ts': "await import('../memory/open.ts');",
    'src-main/memory/open.ts': "import '../store/memory.ts';\nimport 'node:fs';",
    'src-main/cli/open.ts': "import '../library.ts';\nimport '../memory/open.ts';",
    'src-main/server/count.ts': 'memoryOf(c).store.examples.count();',
    'src-shared/files.ts': "import 'node:fs';",
    'src-renderer/app.tsx': "import { a } from '../src-shared/files.ts';",
  };
  for (const [path, text] of Object.entries(sources)) file(path, text);
  const { status, stderr } = spawnSync(process.execPath, [TSX, SCRIPT], { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.match(/^\S.*/gm).sort()).toEqual([
    expect.stringContaining('lazy.ts imports src-main/memory/open.ts, but memory comes after background'),
    'src-main/cli/open.ts imports src-main/memory/open.ts. A host comes in through library.ts alone.',
    'src-main/engine/loose.ts has no place in the order of src-main/engine.',
    expect.stringContaining('early.ts imports src-main/engine/models/late.ts, but models comes after text'),
    expect.stringContaining('src-main/server/count.ts uses the store of a memory'),
    expect.stringContaining('src-shared/files.ts imports node:fs. This code is pure'),
    expect.stringContaining('in src-main/engine/methods import each other in a circle'),
  ]);
});
