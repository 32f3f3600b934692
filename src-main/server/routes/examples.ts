import { Hono } from 'hono';
import { exampleForm, previewRequest, searchRequest, selection } from '../../../src-shared/api/example-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { authorOf } from '../author.ts';
import { announceChange, type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const exampleRoutes = new Hono<Env>()
  .post('/examples', valid('json', exampleForm), (c) => {
    const { collection, ...pair } = c.req.valid('json');
    return c.json(memoryOf(c).curation.add(pair, { collection, author: authorOf(c.env) }), 201);
  })
  .put('/examples/:id', valid('param', idParameter), valid('json', exampleForm), (c) =>
    c.json(memoryOf(c).curation.edit(c.req.valid('param').id, c.req.valid('json'), authorOf(c.env))),
  )
  .delete('/examples/:id', valid('param', idParameter), (c) => {
    memoryOf(c).curation.delete(c.req.valid('param').id, authorOf(c.env));
    announceChange(c);
    return c.body(null, 204);
  })
  .post('/examples/:id/restore', valid('param', idParameter), (c) =>
    c.json(memoryOf(c).curation.restore(c.req.valid('param').id, authorOf(c.env))),
  )
  .get('/examples/:id/history', valid('param', idParameter), (c) =>
    c.json(memoryOf(c).store.examples.history(c.req.valid('param').id)),
  )
  .post('/examples/search', valid('json', searchRequest), async (c) => {
    const { query, offset, limit } = c.req.valid('json');
    return c.json(await memoryOf(c).curation.finder.ask('page', query, offset, limit));
  })
  .post('/examples/replacement-preview', valid('json', previewRequest), async (c) => {
    const request = c.req.valid('json');
    return c.json(await memoryOf(c).curation.finder.ask('preview', request.selection, request.replacement));
  })
  .get('/make-up', async (c) => c.json(await memoryOf(c).curation.finder.ask('makeUp')))
  .post('/selections', valid('json', selection), async (c) =>
    c.json(await memoryOf(c).curation.keep(c.req.valid('json')), 201),
  );
