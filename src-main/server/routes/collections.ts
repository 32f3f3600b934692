import { Hono } from 'hono';
import { collectionChange, newCollection } from '../../../src-shared/api/example-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const collectionRoutes = new Hono<Env>()
  .get('/collections', (c) => c.json(memoryOf(c).collections.all()))
  .post('/collections', valid('json', newCollection), (c) =>
    c.json(memoryOf(c).collections.create(c.req.valid('json').name), 201),
  )
  .patch('/collections/:id', valid('param', idParameter), valid('json', collectionChange), (c) =>
    c.json(memoryOf(c).collections.change(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/collections/:id', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).collections.delete(c.req.valid('param').id, authorOf(c))),
  );
