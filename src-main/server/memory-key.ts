import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { MEMORY_HEADER } from '../../src-shared/api/protocol.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Env } from './context.ts';
import { receiveJson } from './transfer.ts';

/** Tells memories apart, copies of one file included, without giving their paths away. */
export function memoryKey({ store }: OpenMemory): string {
  return createHash('sha256').update(store.path).digest('hex').slice(0, 16);
}

/** Keeps a window that missed a switch of memory from writing one client's text into another's. */
export const sameMemoryOnly: MiddlewareHandler<Env> = async (c, next) => {
  const meant = c.req.header(MEMORY_HEADER) ?? c.req.query('memory');
  // The body is awaited first, so that no switch can come between this check and the route.
  if (meant && c.req.header('Content-Type') === 'application/json') await receiveJson(c);
  if (meant && meant !== memoryKey(c.env.workspace.current)) {
    throw new HTTPException(409, { message: 'Another memory has been opened meanwhile. Nothing was changed.' });
  }
  await next();
};
