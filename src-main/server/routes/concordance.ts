import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';
import { memoryView } from '../../../src-shared/api/schemas.ts';
import { MAX_CONCORDANCE_HITS } from '../../../src-shared/concordance.ts';
import { LANGUAGE_SIDES } from '../../../src-shared/models.ts';
import { withProvenance } from '../../memory/provenance.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const request = z.object({
  view: memoryView,
  text: z.string().max(MAX_QUERY_LENGTH, `A search can have at most ${MAX_QUERY_LENGTH} characters`),
  side: z.enum(LANGUAGE_SIDES).default('source'),
  translation: z.string().optional(),
  limit: z.int().min(0).max(MAX_CONCORDANCE_HITS).default(30),
});

export const concordanceRoutes = new Hono<Env>().post('/concordance', valid('json', request), async (c) => {
  const { view, ...query } = c.req.valid('json');
  const memory = memoryOf(c);
  const found = await memory.view(view).ask('concordance', query);
  return c.json({ ...found, hits: withProvenance(memory, found.hits) });
});
