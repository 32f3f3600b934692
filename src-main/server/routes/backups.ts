import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { BACKUP_OWNERS, type BackupOwner } from '../../../src-shared/backups.ts';
import type { Owner } from '../../library.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const owner = z.object({ of: z.enum(BACKUP_OWNERS).default('open') });

const backup = owner.extend({ name: z.string() });

function ownerOf(c: Context<Env>, of: BackupOwner): Owner {
  return of === 'open' ? memoryOf(c) : of;
}

export const backupRoutes = new Hono<Env>()
  .get('/backups', valid('query', owner), (c) => c.json(c.env.workspace.backupsOf(ownerOf(c, c.req.valid('query').of))))
  .post('/backups', (c) => c.json(memoryOf(c).backups.start('manual'), 202))
  .delete('/backups', valid('query', backup), (c) => {
    const { of, name } = c.req.valid('query');
    c.env.workspace.deleteBackup(ownerOf(c, of), name);
    return c.body(null, 204);
  })
  .post('/backups/restore', valid('json', backup), async (c) => {
    const { of, name } = c.req.valid('json');
    return c.json({ replaced: await c.env.workspace.restore(ownerOf(c, of), name) });
  })
  .delete('/memory/unopened', (c) => {
    c.env.workspace.forgetUnopened();
    return c.body(null, 204);
  });
