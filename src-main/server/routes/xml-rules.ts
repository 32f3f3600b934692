import { Hono } from 'hono';
import { readingOptions } from '../../../src-shared/api/translation-job-schemas.ts';
import { xmlRules } from '../../../src-shared/api/xml-rule-schemas.ts';
import { type Env, memoryOf } from '../context.ts';
import { uploadsOf } from '../transfer.ts';
import { valid } from '../validation.ts';

const previewOptions = readingOptions.extend({ kind: xmlRules.shape.kind.optional() });

export const xmlRuleRoutes = new Hono<Env>()
  .get('/xml-rules', (c) => c.json(memoryOf(c).jobs.allXmlRules()))
  .put('/xml-rules', valid('json', xmlRules), (c) => {
    memoryOf(c).jobs.setXmlRules(c.req.valid('json'));
    return c.body(null, 204);
  })
  .post('/xml-previews', valid('query', previewOptions), async (c) =>
    c.json(
      await memoryOf(c).jobs.previewXml(uploadsOf(c.env.incoming, c.req.valid('query').folder), c.req.valid('query')),
    ),
  );
