import { Hono } from 'hono';
import { z } from 'zod';
import type { MemoryStatus } from '../../../src-shared/api/replies.ts';
import { idParameter, jobCopy, memoryChoice, newMemory } from '../../../src-shared/api/schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { THING_KINDS } from '../../../src-shared/memory.ts';
import type { AppMemory, Workspace } from '../../library.ts';
import { type Env, keyOf, memoryOf } from '../context.ts';
import { asDownload, uploadsOf } from '../transfer.ts';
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
  .post('/memories/packed', async (c) => c.json(await c.env.workspace.unpack(uploadsOf(c.env.incoming)), 201))
  .get('/memories/jobs', (c) => c.json(c.env.workspace.jobs()))
  .patch('/memory', valid('json', memoryChoice), async (c) => {
    await c.env.workspace.rename(memoryOf(c), c.req.valid('json').name);
    return c.body(null, 204);
  })
  .delete('/memory', async (c) => {
    // A request that names no memory gets whichever was opened last, which is too loose for this.
    if (!keyOf(c)) throw new UserError('invalid', 'Name the memory that is to go to the trash, by its key.');
    await c.env.workspace.trash(memoryOf(c));
    return c.body(null, 204);
  })
  .get('/memory/borrowers', (c) => c.json(c.env.workspace.borrowersOf(memoryOf(c))))
  .post('/memory/duplicates', valid('json', memoryChoice), async (c) => {
    await c.env.workspace.duplicate(memoryOf(c), c.req.valid('json').name);
    return c.body(null, 204);
  })
  .get('/memory/packed', async (c) => asDownload(c, await memoryOf(c).pack()))
  .post('/memory/shown', async (c) => {
    await memoryOf(c).showInFileManager();
    return c.json({ path: memoryOf(c).path });
  })
  .post('/translation-jobs/:id/copies', valid('param', idParameter), valid('json', jobCopy), async (c) =>
    c.json(await c.env.workspace.copyJob(memoryOf(c), c.req.valid('param').id, c.req.valid('json')), 201),
  )
  .get('/memory', (c) => c.json(status(c.env.workspace, memoryOf(c))))
  .put('/memory', valid('json', memoryChoice), (c) =>
    c.json(status(c.env.workspace, c.env.workspace.open(c.req.valid('json').name))),
  )
  // A window asks this to erase its drafts of what has been erased.
  .post('/held', valid('json', things), (c) => {
    const memory = memoryOf(c);
    return c.json(c.req.valid('json').map((thing) => memory.holds(thing)));
  });
