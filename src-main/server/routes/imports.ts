import { Hono } from 'hono';
import { idParameter, importOptions } from '../../../src-shared/api/schemas.ts';
import { importInstalledCatalogs, previewUpload } from '../../memory/import/background.ts';
import { installedCatalogs } from '../../memory/import/installed-catalogs.ts';
import { authorOf } from '../author.ts';
import { type Env, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const importRoutes = new Hono<Env>()
  .get('/imports', (c) => c.json(memoryOf(c).store.imports.all()))
  .post('/imports', valid('query', importOptions), async (c) => {
    const options = c.req.valid('query');
    return c.json(await memoryOf(c).import(uploadsOf(c.env.incoming, options.folder), options), 202);
  })
  .post('/imports/preview', valid('query', importOptions.pick({ encoding: true, terms: true })), async (c) =>
    c.json(await previewUpload(memoryOf(c), uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  )
  .post('/imports/:id/undo', valid('param', idParameter), async (c) => {
    const { curation, store } = memoryOf(c);
    return c.json(await curation.step('undo', store.imports.changeOf(c.req.valid('param').id), authorOf(c.env)));
  })
  .get('/installed-catalogs', (c) => {
    const catalogs = installedCatalogs(memoryOf(c).store.languages);
    return c.json({ files: catalogs.length, bytes: catalogs.reduce((sum, { size }) => sum + size, 0) });
  })
  .post('/installed-catalogs/import', (c) => c.json(importInstalledCatalogs(memoryOf(c)), 202));
