import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UserError } from '../../src-shared/errors.ts';

export const LOOPBACK = '127.0.0.1';

/** Gives the port, which is a free one for 0. `remedy` ends the message about one that cannot be had. */
export async function listen(server: Server, port: number, remedy: string): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    const fault = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new UserError(`Port ${port} ${fault}. ${remedy}`, { cause });
  }
  return (server.address() as AddressInfo).port;
}

/** Drops all connections. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
