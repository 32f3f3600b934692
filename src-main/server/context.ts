import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { CHANGE_HEADER, MEMORY_HEADER } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { AppMemory, Workspace } from '../library.ts';
import type { ToolServer } from './tools/tool-server.ts';

/** What every route finds in `c.env`. */
export interface Services {
  workspace: Workspace;
  tools: ToolServer;
}

export interface Env {
  Bindings: Services & Pick<HttpBindings, 'incoming'>;
  /** The error is for the routes that need a memory, since some do not. */
  Variables: { memory: AppMemory | Error };
}

const REPLACED =
  'That memory has been restored from a backup, replaced or removed since it was opened. Nothing was changed.';

export function keyOf(c: Context<Env>): string | undefined {
  return (c.req.header(MEMORY_HEADER) ?? c.req.query('memory')) || undefined;
}

/** Finds the memory that a request names by its key, or else the last opened, and keeps it awake until the reply. */
export const findMemory: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.method !== 'GET') c.env.workspace.noteUse();
  const memory = await c.env.workspace.memoryFor(keyOf(c)).catch((error: Error) => error);
  c.set('memory', memory ?? new UserError('replaced', REPLACED));
  await (!memory || memory instanceof Error ? next() : memory.use(next));
};

/** The memory that a request is about. */
export function memoryOf(c: Context<Env>): AppMemory {
  if (c.var.memory instanceof Error) throw c.var.memory;
  return c.var.memory;
}

/** The name under which the user's changes are recorded, if they have given one. */
export function authorOf(c: Context<Env>): string | undefined {
  return c.env.workspace.preferences.read().author || undefined;
}

/** For a route that erases text for good. It replies once the text is gone from the file and the cache too. */
export const erases: MiddlewareHandler<Env> = (c, next) => memoryOf(c).erasing(next);

/** Names in the reply the change that the route has just made. */
export function announceChange(c: Context<Env>): void {
  c.header(CHANGE_HEADER, `${memoryOf(c).changes.toUndo()?.id}`);
}
