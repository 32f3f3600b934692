import { Hono } from 'hono';
import type { MemoryStatus } from '../../../src-shared/api/replies.ts';
import { memoryChoice, newMemory } from '../../../src-shared/api/schemas.ts';
import type { OpenMemory } from '../../memory/open-memory.ts';
import type { Workspace } from '../../memory/workspace.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

function status(workspace: Workspace, memory: OpenMemory): MemoryStatus {
  const models = memory.models.state();
  // A window is asking, whose user may start an activity at any moment.
  if (models.canTranslate) memory.activities.standBy();
  return {
    ...memory.summary(),
    key: memory.place.key,
    collections: memory.store.collections.all(),
    models,
    reverseModels: memory.reverseState(),
    jobs: memory.activities.list(),
    unopened: workspace.unopened,
  };
}

export const memoryRoutes = new Hono<Env>()
  .get('/memories', (c) => c.json(c.env.workspace.list()))
  .post('/memories', valid('json', newMemory), (c) => {
    const { name, languages } = c.req.valid('json');
    return c.json(status(c.env.workspace, c.env.workspace.create(name, languages)), 201);
  })
  .get('/memory', (c) => c.json(status(c.env.workspace, memoryOf(c))))
  .put('/memory', valid('json', memoryChoice), (c) =>
    c.json(status(c.env.workspace, c.env.workspace.open(c.req.valid('json').name))),
  );
