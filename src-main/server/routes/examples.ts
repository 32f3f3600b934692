import { Hono } from 'hono';
import {
  exampleEdit,
  newExample,
  previewRequest,
  searchRequest,
  selection,
  withdrawal,
} from '../../../src-shared/api/example-schemas.ts';
import { exportOptions, formatChoice, idParameter } from '../../../src-shared/api/schemas.ts';
import { FORMATS } from '../../library.ts';
import { announceChange, authorOf, type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const exporting = exportOptions.extend(formatChoice(FORMATS.exports.examples).shape);

export const exampleRoutes = new Hono<Env>()
  .post('/examples', valid('json', newExample), (c) => {
    const { collection, direction, ...pair } = c.req.valid('json');
    return c.json(memoryOf(c).examples.add(pair, { collection, author: authorOf(c), confirmed: direction }), 201);
  })
  .put('/examples/:id', valid('param', idParameter), valid('json', exampleEdit), (c) =>
    c.json(memoryOf(c).examples.edit(c.req.valid('param').id, c.req.valid('json'), authorOf(c))),
  )
  .delete('/examples/:id', valid('param', idParameter), (c) => {
    memoryOf(c).examples.delete(c.req.valid('param').id, authorOf(c));
    announceChange(c);
    return c.body(null, 204);
  })
  .post('/examples/:id/restore', valid('param', idParameter), (c) =>
    c.json(memoryOf(c).examples.restore(c.req.valid('param').id, authorOf(c))),
  )
  .put('/examples/:id/correction', valid('param', idParameter), valid('json', withdrawal), (c) => {
    const { withdrawn, ...words } = c.req.valid('json');
    memoryOf(c).examples.setWithdrawn(c.req.valid('param').id, words, withdrawn);
    return c.body(null, 204);
  })
  .get('/examples/:id/history', valid('param', idParameter), (c) =>
    c.json(memoryOf(c).examples.history(c.req.valid('param').id)),
  )
  .post('/examples/search', valid('json', searchRequest), async (c) => {
    const { query, offset, limit } = c.req.valid('json');
    return c.json(await memoryOf(c).examples.ask('page', query, offset, limit));
  })
  .post('/examples/replacement-preview', valid('json', previewRequest), async (c) => {
    const request = c.req.valid('json');
    return c.json(await memoryOf(c).examples.ask('preview', request.selection, request.replacement));
  })
  .get('/make-up', async (c) => c.json(await memoryOf(c).examples.ask('makeUp')))
  .post('/selections', valid('json', selection), async (c) =>
    c.json(await memoryOf(c).examples.keep(c.req.valid('json')), 201),
  )
  .get('/formats', (c) => c.json(FORMATS))
  .get('/export', valid('query', exporting), async (c) => {
    const { format, collection, selection } = c.req.valid('query');
    return asDownload(c, await memoryOf(c).examples.export(format, collection, selection));
  });
