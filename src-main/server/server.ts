import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Workspace } from '../library.ts';
import { createApp } from './app.ts';
import type { Services } from './context.ts';
import { LOOPBACK, listen, listenAsUsual, stopListening } from './loopback.ts';
import { ToolServer } from './tools/tool-server.ts';

export interface RunningServer {
  /** Includes this launch's token. */
  address: string;
  tools: ToolServer;
  /** Drops all connections. The workspace stays open. */
  close(): Promise<void>;
}

/** Serves a workspace on loopback, by default on the port of the last launch if that is free. */
export async function startServer(workspace: Workspace, wantedPort = 0): Promise<RunningServer> {
  // A large upload may take longer than Node's default allows.
  const server = createServer({ requestTimeout: 0 });
  const port = await (wantedPort
    ? listen(server, wantedPort, 'Choose another, or leave --port out to get a free one.')
    : listenAsUsual(server, workspace));
  const access = { port, token: randomBytes(24).toString('hex') };
  const tools = new ToolServer(workspace);
  const services: Services = { workspace, tools };
  const app = createApp(access);
  server.on(
    'request',
    getRequestListener((request, node) => app.fetch(request, { ...node, ...services })),
  );
  await tools.resume();
  return {
    tools,
    address: `http://${LOOPBACK}:${access.port}/?token=${access.token}`,
    async close() {
      await Promise.all([stopListening(server), tools.close()]);
    },
  };
}
