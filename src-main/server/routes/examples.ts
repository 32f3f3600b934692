import { Hono } from 'hono';
import { examplePair, idParameter } from '../../../src-shared/api/schemas.ts';
import type { Env } from '../context.ts';
import { valid } from '../validation.ts';

export const exampleRoutes = new Hono<Env>()
  .post('/examples', valid('json', examplePair), (c) =>
    c.json(c.env.workspace.current.store.examples.add(c.req.valid('json')), 201),
  )
  .put('/examples/:id', valid('param', idParameter), valid('json', examplePair), (c) =>
    c.json(c.env.workspace.current.store.examples.edit(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/examples/:id', valid('param', idParameter), (c) => {
    c.env.workspace.current.store.examples.delete(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .post('/examples/:id/restore', valid('param', idParameter), (c) =>
    c.json(c.env.workspace.current.store.examples.restore(c.req.valid('param').id)),
  );
