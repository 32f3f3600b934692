import { Hono } from 'hono';
import { idParameter, importOptions } from '../../../src-shared/api/schemas.ts';
import { authorOf, type Env, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const importRoutes = new Hono<Env>()
  .get('/imports', (c) => c.json(memoryOf(c).imports.all()))
  .post('/imports', valid('query', importOptions), async (c) => {
    const options = c.req.valid('query');
    return c.json(await memoryOf(c).imports.start(uploadsOf(c.env.incoming, options.folder), options), 202);
  })
  .post('/imports/preview', valid('query', importOptions.pick({ encoding: true, terms: true })), async (c) =>
    c.json(await memoryOf(c).imports.preview(uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  )
  .post('/imports/:id/undo', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).imports.undo(c.req.valid('param').id, authorOf(c))),
  )
  .get('/installed-catalogs', (c) => c.json(memoryOf(c).imports.installedCatalogs()))
  .post('/installed-catalogs/import', (c) => c.json(memoryOf(c).imports.importInstalledCatalogs(), 202));
