import { Hono } from 'hono';
import { collectionChange, newCollection } from '../../../src-shared/api/example-schemas.ts';
import { idParameter } from '../../../src-shared/api/schemas.ts';
import { authorOf } from '../author.ts';
import { type Env, memoryOf } from '../context.ts';
import { valid } from '../validation.ts';

export const collectionRoutes = new Hono<Env>()
  .get('/collections', (c) => {
    const { collections, examples } = memoryOf(c).store;
    return c.json(collections.all().map((collection) => ({ ...collection, examples: examples.count(collection.id) })));
  })
  .post('/collections', valid('json', newCollection), (c) =>
    c.json(memoryOf(c).store.collections.create(c.req.valid('json').name), 201),
  )
  .patch('/collections/:id', valid('param', idParameter), valid('json', collectionChange), (c) => {
    const { id } = c.req.valid('param');
    const { receiving, ...change } = c.req.valid('json');
    const { store } = memoryOf(c);
    return c.json(
      store.write(() => {
        store.collections.update(id, change);
        if (receiving) store.collections.setReceiving(id);
        return store.collections.get(id);
      }),
    );
  })
  .delete('/collections/:id', valid('param', idParameter), async (c) =>
    c.json(await memoryOf(c).curation.deleteCollection(c.req.valid('param').id, authorOf(c.env))),
  );
