import { Hono } from 'hono';
import { exportOptions } from '../../../src-shared/api/schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

export const fileRoutes = new Hono<Env>().get('/export', valid('query', exportOptions), async (c) => {
  const { format, collection, selection } = c.req.valid('query');
  const memory = memoryOf(c);
  const name = `${memory.summary().name}.${format}`;
  const bytes = await memory.export(format, collection, selection);
  return asDownload(c, name, bytes);
});
