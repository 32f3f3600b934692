import { isAbsolute } from 'node:path';
import { Hono } from 'hono';
import { z } from 'zod';
import { idParameter, referenceChange } from '../../../src-shared/api/schemas.ts';
import { MEMORY_EXTENSION } from '../../../src-shared/memory.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

const path = z
  .string()
  .refine(
    (text) => isAbsolute(text) && text.endsWith(MEMORY_EXTENSION),
    `Give the whole path of a ${MEMORY_EXTENSION} file`,
  );

/** A memory in the folder by its name, or any by its path. */
const newReference = referenceChange
  .extend({ name: z.string().optional(), path: path.optional() })
  .refine(({ name, path }) => (name === undefined) !== (path === undefined), 'Give either a name or a path');

export const referenceRoutes = new Hono<Env>()
  .get('/references', (c) => c.json(memoryOf(c).references.all()))
  .post('/references', valid('json', newReference), (c) => {
    const { name = '', path = c.env.workspace.pathOf(name), ...change } = c.req.valid('json');
    return c.json(memoryOf(c).references.attach(path, change), 201);
  })
  .patch('/references/:id', valid('param', idParameter), valid('json', referenceChange), (c) =>
    c.json(memoryOf(c).references.change(c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/references/:id', valid('param', idParameter), async (c) => {
    await memoryOf(c).references.detach(c.req.valid('param').id);
    return c.body(null, 204);
  });
