import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { UserError } from '../../src-shared/errors.ts';
import type { Workspace } from '../library.ts';

export const LOOPBACK = '127.0.0.1';

/** Gives the port, which is a free one for 0. `remedy` ends the message about one that cannot be had. */
export async function listen(server: Server, port: number, remedy: string): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    const fault = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new UserError('busy', `Port ${port} ${fault}. ${remedy}`, { port, cause });
  }
  return (server.address() as AddressInfo).port;
}

/** Enough for the servers that a user runs at once on one folder. */
const MOST_USUAL_PORTS = 4;

/**
 * Takes the first of the ports of earlier launches that is free, or else a new one, which it remembers. A browser keeps
 * a page's drafts under its port, so only on the same one are they there after a restart.
 */
export async function listenAsUsual(server: Server, { preferences }: Workspace): Promise<number> {
  const usual = z.array(z.int().min(1024).max(65_535)).catch([]).parse(preferences.read().ports);
  for (const port of usual) {
    if (await listen(server, port, '').catch(() => false)) return port;
  }
  const port = await listen(server, 0, 'Exempla needs a free one on this computer.');
  try {
    preferences.update({ ports: [...usual.slice(0, MOST_USUAL_PORTS - 1), port] });
  } catch {
    // A full or read-only disk is no reason not to start.
  }
  return port;
}

/** Drops all connections. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
