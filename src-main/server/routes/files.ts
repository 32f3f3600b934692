import { Hono } from 'hono';
import { exportOptions, formatChoice } from '../../../src-shared/api/schemas.ts';
import { FORMATS } from '../../memory/formats.ts';
import { type Env, memoryOf } from '../context.ts';
import { asDownload } from '../transfer.ts';
import { valid } from '../validation.ts';

const exporting = exportOptions.extend(formatChoice(FORMATS.exports.examples).shape);

export const fileRoutes = new Hono<Env>()
  .get('/formats', (c) => c.json(FORMATS))
  .get('/export', valid('query', exporting), async (c) => {
    const { format, collection, selection } = c.req.valid('query');
    const memory = memoryOf(c);
    const name = `${memory.summary().name}.${format}`;
    const bytes = await memory.export(format, collection, selection);
    return asDownload(c, name, bytes);
  });
