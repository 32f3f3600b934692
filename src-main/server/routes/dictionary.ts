import { Hono } from 'hono';
import { completionQuery, entryQuery } from '../../../src-shared/api/model-schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const dictionaryRoutes = new Hono<Env>()
  .get('/dictionary/words', valid('query', completionQuery), async (c) => {
    const { side, prefix } = c.req.valid('query');
    return c.json(await memoryOf(c).ask('completeWord', side, prefix));
  })
  .get('/dictionary/entry', valid('query', entryQuery), async (c) => {
    const { side, word } = c.req.valid('query');
    return c.json(await memoryOf(c).ask('lookUpWord', side, word));
  });
