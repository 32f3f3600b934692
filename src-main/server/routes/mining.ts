import { Hono } from 'hono';
import { z } from 'zod';
import { fileOptions } from '../../../src-shared/api/schemas.ts';
import { MINING_THRESHOLD } from '../../../src-shared/mining.ts';
import { startMining } from '../../memory/bitext/uploads.ts';
import { type Env, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const options = fileOptions.pick({ encoding: true }).extend({
  sources: z.coerce.number().int().min(1).default(1),
  min: z.coerce.number().min(0).max(1).default(MINING_THRESHOLD),
});

export const miningRoutes = new Hono<Env>().post('/mining', valid('query', options), async (c) =>
  c.json(await startMining(memoryOf(c).activities, uploadsOf(c.env.incoming), c.req.valid('query')), 202),
);
