import { Hono } from 'hono';
import { z } from 'zod';
import { BACKUP_OWNERS } from '../../../src-shared/backups.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const owner = z.object({ of: z.enum(BACKUP_OWNERS).default('open') });

export const backupRoutes = new Hono<Env>()
  .get('/backups', valid('query', owner), (c) => c.json(c.env.workspace.backupsOf(c.req.valid('query').of)))
  .post('/backups', (c) => c.json(memoryOf(c).backups.start('manual'), 202))
  .post('/backups/restore', valid('json', owner.extend({ name: z.string() })), async (c) => {
    const { of, name } = c.req.valid('json');
    return c.json({ replaced: await c.env.workspace.restore(of, name) });
  })
  .delete('/memory/unopened', (c) => {
    c.env.workspace.forgetUnopened();
    return c.body(null, 204);
  });
