import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import { formatChoice, idParameter, memoryView, segment, termDetails } from '../../../src-shared/api/schemas.ts';
import { MAX_TERM_LENGTH, MAX_TERM_NOTE_LENGTH } from '../../../src-shared/terms.ts';
import { FORMATS } from '../../library.ts';
import { announceChange, type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const text = z.string().max(MAX_TERM_LENGTH, `A term can have at most ${MAX_TERM_LENGTH} characters`);
const status = z.enum(['approved', 'forbidden']);
const pair = z.object({ source: text, target: text });
const term = pair.extend({
  status,
  note: z.string().max(MAX_TERM_NOTE_LENGTH).optional(),
  details: termDetails.optional(),
});
const search = z.object({
  query: z.string().max(MAX_QUERY_LENGTH).default(''),
  status: status.optional(),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
});
const byId = valid('param', idParameter);

export const termRoutes = new Hono<Env>()
  .get('/terms', valid('query', search), async (c) => c.json(await memoryOf(c).terms.search(c.req.valid('query'))))
  .post('/terms', valid('json', term.extend({ status: status.default('approved') })), (c) => {
    const added = memoryOf(c).terms.add(c.req.valid('json'));
    announceChange(c);
    return c.json(added, 201);
  })
  .patch('/terms/:id', byId, valid('json', term.partial()), (c) =>
    c.json(memoryOf(c).terms.edit(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/terms/:id', byId, (c) => {
    memoryOf(c).terms.delete(c.req.valid('param').id);
    announceChange(c);
    return c.body(null, 204);
  })
  .get('/terms/export', valid('query', formatChoice(FORMATS.exports.terms)), async (c) =>
    asDownload(c, await memoryOf(c).terms.export(c.req.valid('query').format)),
  )
  .post('/term-matches', valid('json', z.object({ view: memoryView, source: segment })), async (c) => {
    const { view, source } = c.req.valid('json');
    return c.json(await memoryOf(c).terms.recognise(view.direction, source));
  })
  .get('/term-candidates', async (c) => c.json(await memoryOf(c).terms.candidates()))
  .get('/rejected-terms', (c) => c.json(memoryOf(c).terms.rejected()))
  .put('/rejected-terms', valid('json', pair.extend({ rejected: z.boolean() })), (c) => {
    const { rejected, ...candidate } = c.req.valid('json');
    memoryOf(c).terms.setRejected(candidate, rejected);
    return c.body(null, 204);
  });
