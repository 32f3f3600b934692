import { Hono } from 'hono';
import { z } from 'zod';
import type { MemoryStatus } from '../../../src-shared/api/replies.ts';
import { memoryChoice, newMemory } from '../../../src-shared/api/schemas.ts';
import { THING_KINDS } from '../../../src-shared/memory.ts';
import type { AppMemory, Workspace } from '../../library.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

function status({ unopened }: Workspace, memory: AppMemory): MemoryStatus {
  return { ...memory.status(), unopened };
}

const things = z.array(z.object({ kind: z.enum(THING_KINDS), id: z.number().int() }));

export const memoryRoutes = new Hono<Env>()
  .get('/memories', (c) => c.json(c.env.workspace.list()))
  .post('/memories', valid('json', newMemory), (c) => {
    const { name, languages } = c.req.valid('json');
    return c.json(status(c.env.workspace, c.env.workspace.create(name, languages)), 201);
  })
  .get('/memory', (c) => c.json(status(c.env.workspace, memoryOf(c))))
  .put('/memory', valid('json', memoryChoice), (c) =>
    c.json(status(c.env.workspace, c.env.workspace.open(c.req.valid('json').name))),
  )
  // A window asks this to erase its drafts of what has been erased.
  .post('/held', valid('json', things), (c) => {
    const memory = memoryOf(c);
    return c.json(c.req.valid('json').map((thing) => memory.holds(thing)));
  });
