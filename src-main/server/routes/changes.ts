import { Hono } from 'hono';
import { changeRequest, editsRequest } from '../../../src-shared/api/example-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { authorOf } from '../author.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

/** Each answers once its change is on disk. A large one shows as a job meanwhile. */
export const changeRoutes = new Hono<Env>()
  .get('/changes', (c) => c.json(memoryOf(c).store.changes.list()))
  .post('/changes', valid('json', changeRequest), async (c) =>
    c.json(await memoryOf(c).curation.change(c.req.valid('json'), authorOf(c.env))),
  )
  .post('/changes/edits', valid('json', editsRequest), async (c) =>
    c.json(await memoryOf(c).curation.change(c.req.valid('json'), authorOf(c.env))),
  )
  .post('/changes/undo', async (c) => c.json(await memoryOf(c).curation.step('undo', undefined, authorOf(c.env))))
  .post('/changes/redo', async (c) => c.json(await memoryOf(c).curation.step('redo', undefined, authorOf(c.env))))
  .post('/changes/:id/undo', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).curation.step('undo', c.req.valid('param').id, authorOf(c.env))),
  )
  .post('/changes/:id/redo', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).curation.step('redo', c.req.valid('param').id, authorOf(c.env))),
  )
  .delete('/bin', async (c) => c.json(await memoryOf(c).emptyBin()));
