import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { exportOptions, importOptions } from '../../../src-shared/api/schemas.ts';
import type { Env } from '../context.ts';
import { downloadHeaders, uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const fileRoutes = new Hono<Env>()
  .post('/imports', valid('query', importOptions), async (c) =>
    c.json(await c.env.workspace.current.import(uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  )
  .get('/export', valid('query', exportOptions), async (c) => {
    const { format, collection, selection } = c.req.valid('query');
    const memory = c.env.workspace.current;
    const name = `${memory.summary().name}.${format}`;
    const bytes = await memory.export(format, collection, selection);
    return c.body(Readable.toWeb(bytes) as ReadableStream, 200, downloadHeaders(name));
  });
