import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { UserError } from '../../src-shared/errors.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { createApp } from './app.ts';
import type { Services } from './context.ts';
import { PreferenceFile } from './preference-file.ts';

const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  /** Includes this launch's token. */
  address: string;
  /** Drops all connections. The workspace stays open. */
  close(): Promise<void>;
}

/** Serves a workspace on loopback, by default on a free port. */
export async function startServer(workspace: Workspace, wantedPort = 0): Promise<RunningServer> {
  // A large upload may take longer than Node's default allows.
  const server = createServer({ requestTimeout: 0 });
  const access = { port: await listen(server, wantedPort), token: randomBytes(24).toString('hex') };
  const services: Services = { workspace, preferences: new PreferenceFile(workspace.folder) };
  const app = createApp(access);
  server.on(
    'request',
    getRequestListener((request, node) => app.fetch(request, { ...node, ...services })),
  );
  return {
    address: `http://${LOOPBACK}:${access.port}/?token=${access.token}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    const fault = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new UserError(`Port ${port} ${fault}. Choose another, or leave --port out to get a free one.`, { cause });
  }
  return (server.address() as AddressInfo).port;
}
