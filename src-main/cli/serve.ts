import type { Command } from 'commander';
import { DEFAULT_TOOL_PORT } from '../../src-shared/api/tool-schemas.ts';
import { Workspace } from '../library.ts';
import { integer } from './options.ts';

interface Options {
  port?: number;
  dir?: string;
  tools?: boolean;
  toolsPort?: number;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the app to a browser on this computer')
    .argument('[memory]', 'the memory to open (default: the one that was opened last, or else the sample)')
    .option('--port <n>', 'the port to listen on (default: the same as last time, or a free one)', integer(0, 65_535))
    .option('--dir <folder>', 'the memories folder (default: in your data folder)')
    .option('--tools', 'also serve OmegaT and LibreTranslate clients, and print their address and key')
    .option(
      '--tools-port <n>',
      `the same, on this port (default: the one set in the app, or ${DEFAULT_TOOL_PORT})`,
      integer(0, 65_535),
    )
    .action(serve);
}

async function serve(memory: string | undefined, { port, dir, tools, toolsPort }: Options): Promise<void> {
  // Loaded here, so that other commands do not pay for it at every start.
  const { startServer } = await import('../server/server.ts');
  const workspace = new Workspace(dir);
  try {
    const last = workspace.remember();
    if (memory !== undefined) workspace.openPath(memory);
    else if (last === undefined || !(await workspace.tryToOpen(last, console.error))) await workspace.openSample();
    const server = await startServer(workspace, port);
    // Under npm one Ctrl+C arrives several times, and the later ones must not cut the closing short.
    const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    try {
      if (tools || toolsPort !== undefined) await server.tools.start(toolsPort);
      const { serving, error } = server.tools.access();
      console.log(server.address);
      if (serving) console.log(`Other tools: ${serving.address} with the key ${serving.key}`);
      if (error) console.error(error);
      await stopped;
    } finally {
      await server.close();
    }
  } finally {
    await workspace.close();
  }
}
