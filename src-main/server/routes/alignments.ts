import { Hono } from 'hono';
import { exampleQuery, linkCorrection, modelChoice } from '../../../src-shared/api/model-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const alignmentRoutes = new Hono<Env>()
  .get('/alignments', valid('query', exampleQuery), async (c) =>
    c.json(await memoryOf(c).examples.ask('toAlign', c.req.valid('query'))),
  )
  .get('/alignments/:id', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).links.of(c.req.valid('param').id)),
  )
  .put('/alignments/:id/correction', valid('param', idParameter), valid('json', linkCorrection), (c) => {
    memoryOf(c).links.correct(c.req.valid('param').id, c.req.valid('json').links);
    return c.body(null, 204);
  })
  .delete('/alignments/:id/correction', valid('param', idParameter), (c) => {
    memoryOf(c).links.clear(c.req.valid('param').id);
    return c.body(null, 204);
  })
  .post('/aligners', valid('json', modelChoice), (c) =>
    c.json(memoryOf(c).links.train(c.req.valid('json').model), 202),
  );
