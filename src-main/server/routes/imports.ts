import { Hono } from 'hono';
import { idParameter, importOptions } from '../../../src-shared/api/schemas.ts';
import { importInstalledCatalogs, previewUpload } from '../../workspace/import/background.ts';
import { installedCatalogs } from '../../workspace/import/installed-catalogs.ts';
import { authorOf } from '../author.ts';
import type { Env } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

export const importRoutes = new Hono<Env>()
  .get('/imports', (c) => c.json(c.env.workspace.current.store.imports.all()))
  .post('/imports', valid('query', importOptions), async (c) => {
    const options = c.req.valid('query');
    return c.json(await c.env.workspace.current.import(uploadsOf(c.env.incoming, options.folder), options), 202);
  })
  .post('/imports/preview', valid('query', importOptions.pick({ encoding: true, terms: true })), async (c) =>
    c.json(await previewUpload(c.env.workspace.current, uploadsOf(c.env.incoming), c.req.valid('query')), 202),
  )
  .post('/imports/:id/undo', valid('param', idParameter), async (c) =>
    c.json(await c.env.workspace.current.curation.undoImport(c.req.valid('param').id, authorOf(c.env))),
  )
  .get('/installed-catalogs', (c) => {
    const catalogs = installedCatalogs(c.env.workspace.current.store.languages);
    return c.json({ files: catalogs.length, bytes: catalogs.reduce((sum, { size }) => sum + size, 0) });
  })
  .post('/installed-catalogs/import', (c) => c.json(importInstalledCatalogs(c.env.workspace.current), 202));
