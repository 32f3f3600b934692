import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const cliPath = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** Runs the built command line to its end. `lines` is its standard output, a line an entry. */
export function exempla(args: string[], options: { input?: string | Buffer; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    input: '',
    ...options,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
}
