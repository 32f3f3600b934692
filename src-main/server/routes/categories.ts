import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import { MAX_CATEGORY_TEXT } from '../../../src-shared/categories.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const text = z.string().trim().min(1).max(MAX_CATEGORY_TEXT);
const members = z
  .array(z.object({ source: text, target: text }))
  .min(1)
  .max(1000);
const rulingRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), name: text }),
  z.object({ kind: z.literal('merge'), other: z.number().int().nonnegative() }),
  z.object({ kind: z.literal('split'), members }),
  z.object({ kind: z.literal('extend'), members }),
  z.object({ kind: z.literal('reject') }),
]);
const byId = valid('param', z.object({ id: z.coerce.number().int().nonnegative() }));
const search = valid('query', z.object({ query: z.string().max(MAX_QUERY_LENGTH).default('') }));

export const categoryRoutes = new Hono<Env>()
  .get('/categories', search, async (c) =>
    c.json(await memoryOf(c).lookUp().ask('findCategories', c.req.valid('query').query)),
  )
  .get('/categories/:id', byId, async (c) =>
    c.json(await memoryOf(c).lookUp().ask('category', c.req.valid('param').id)),
  )
  .get('/categories/:id/details', byId, async (c) =>
    c.json(await memoryOf(c).lookUp().ask('categoryDetails', c.req.valid('param').id)),
  )
  .post('/categories/:id/rulings', byId, valid('json', rulingRequest), async (c) =>
    c.json(await memoryOf(c).rulings.add(c.req.valid('param').id, c.req.valid('json')), 201),
  )
  .get('/category-rulings', (c) => c.json(memoryOf(c).rulings.all()))
  .delete('/category-rulings/:id', byId, (c) => {
    memoryOf(c).rulings.delete(c.req.valid('param').id);
    return c.body(null, 204);
  });
