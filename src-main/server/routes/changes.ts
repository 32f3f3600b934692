import { Hono } from 'hono';
import { changeRequest, editsRequest } from '../../../src-shared/api/example-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

/** Each answers once its change is on disk. A large one shows as an activity meanwhile. */
export const changeRoutes = new Hono<Env>()
  .get('/changes', (c) => c.json(memoryOf(c).changes.list()))
  .post('/changes', valid('json', changeRequest), async (c) =>
    c.json(await memoryOf(c).changes.change(c.req.valid('json'), authorOf(c))),
  )
  .post('/changes/edits', valid('json', editsRequest), async (c) =>
    c.json(await memoryOf(c).changes.change(c.req.valid('json'), authorOf(c))),
  )
  .post('/changes/undo', async (c) => c.json(await memoryOf(c).changes.step('undo', undefined, authorOf(c))))
  .post('/changes/redo', async (c) => c.json(await memoryOf(c).changes.step('redo', undefined, authorOf(c))))
  .post('/changes/:id/undo', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).changes.step('undo', c.req.valid('param').id, authorOf(c))),
  )
  .post('/changes/:id/redo', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).changes.step('redo', c.req.valid('param').id, authorOf(c))),
  )
  .get('/bin', (c) => c.json(memoryOf(c).changes.erasable()))
  .delete('/bin', async (c) => c.json(await memoryOf(c).changes.emptyBin()));
