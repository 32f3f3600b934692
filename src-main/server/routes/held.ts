import { Hono } from 'hono';
import { z } from 'zod';
import { THING_KINDS } from '../../../src-shared/memory.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const things = z.array(z.object({ kind: z.enum(THING_KINDS), id: z.number().int() }));

/** A window asks this to erase its drafts of what has been erased. */
export const heldRoutes = new Hono<Env>().post('/held', valid('json', things), (c) => {
  const { store } = memoryOf(c);
  return c.json(c.req.valid('json').map((thing) => store.holds(thing)));
});
