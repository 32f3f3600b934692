import { Hono } from 'hono';
import { z } from 'zod';
import { memoryView, segment } from '../../../src-shared/api/schemas.ts';
import { canonicalLanguage, parseLanguage } from '../../../src-shared/language.ts';
import { MAX_WORD_LENGTH } from '../../../src-shared/spelling.ts';
import { type Env, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const inLanguage = z.object({
  language: z.string().refine(canonicalLanguage, 'Give a code such as fr or pt-BR').transform(parseLanguage),
});
const word = z
  .string()
  .max(MAX_WORD_LENGTH)
  .regex(/^[^\s\p{Cc}]+$/u, 'Give one word');
const request = z.object({ view: memoryView, source: segment.default({ text: '', tags: [] }), target: segment });

export const spellingRoutes = new Hono<Env>()
  .post('/spelling', valid('json', request), async (c) => {
    const { view, source, target } = c.req.valid('json');
    const [report] = await memoryOf(c).checks.checkSpelling(view, [{ source, target }]);
    return c.json(report);
  })
  .post('/spelling/corrections', valid('json', z.object({ view: memoryView, word })), async (c) => {
    const { view, word } = c.req.valid('json');
    return c.json(await memoryOf(c).checks.correctionsOf(view, word));
  })
  .get('/spelling/words', valid('query', inLanguage), (c) =>
    c.json(c.env.workspace.speller.words(c.req.valid('query').language).all()),
  )
  .put('/spelling/words', valid('json', inLanguage.extend({ word, listed: z.boolean() })), (c) => {
    const { language, word, listed } = c.req.valid('json');
    c.env.workspace.speller.words(language).set(word, listed);
    return c.body(null, 204);
  })
  .get('/spelling/dictionaries', (c) => c.json(c.env.workspace.speller.dictionaries()))
  .post('/spelling/dictionaries', valid('query', inLanguage), async (c) =>
    c.json(await c.env.workspace.speller.import(uploadsOf(c.env.incoming), c.req.valid('query').language), 201),
  )
  .delete('/spelling/dictionaries/:name', (c) => {
    c.env.workspace.speller.remove(c.req.param('name'));
    return c.body(null, 204);
  });
