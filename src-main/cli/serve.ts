import type { Command } from 'commander';
import { Workspace } from '../workspace/workspace.ts';
import { integer } from './options.ts';

interface Options {
  port?: number;
  dir?: string;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the app to a browser on this computer')
    .argument('[memory]', 'the memory to open (default: the sample)')
    .option('--port <n>', 'the port to listen on (default: a free one)', integer(0, 65_535))
    .option('--dir <folder>', 'the memories folder (default: in your data folder)')
    .action(serve);
}

async function serve(memory: string | undefined, { port, dir }: Options): Promise<void> {
  // Loaded here, so that other commands do not pay for it at every start.
  const { startServer } = await import('../server/server.ts');
  const workspace = new Workspace(dir);
  try {
    if (memory === undefined) await workspace.openSample();
    else workspace.openPath(memory);
    const server = await startServer(workspace, port);
    // Under npm one Ctrl+C arrives several times, and the later ones must not cut the closing short.
    const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    console.log(server.address);
    await stopped;
    await server.close();
  } finally {
    await workspace.close();
  }
}
