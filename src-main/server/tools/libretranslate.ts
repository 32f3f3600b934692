import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { UserError } from '../../../src-shared/errors.ts';
import { languageName } from '../../../src-shared/language.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import { checked } from '../validation.ts';
import { requireKey, type ToolEnv, translatorFor } from './request.ts';

const MAX_TEXTS = 1000;
const MAX_ALTERNATIVES = 10;

const translateRequest = z.object({
  q: z
    .union([z.string(), z.array(z.string()).max(MAX_TEXTS)], `give a text, or a list of up to ${MAX_TEXTS}`)
    .refine((q) => [q].flat().join('').length <= MAX_SEGMENT_LENGTH, `send at most ${MAX_SEGMENT_LENGTH} characters`),
  source: z.string().min(1).max(35),
  target: z.string().min(1).max(35),
  format: z.enum(['text', 'html', '']).nullish(),
  alternatives: z.coerce.number().int().min(0).default(0),
});

/** From JSON, or else from a form and the address together. */
async function fieldsOf({ req }: Context): Promise<Record<string, unknown>> {
  try {
    const isJson = /^application\/(?:.+\+)?json/i.test(req.header('Content-Type') ?? '');
    return { ...req.query(), ...(await (isJson ? req.json() : req.parseBody())) };
  } catch (cause) {
    throw new UserError('invalid', 'The request is not what its Content-Type says. Send JSON or a form.', { cause });
  }
}

export const libreTranslateRoutes = new Hono<ToolEnv>()
  // Weblate asks without the key, and looks for its own code in the list, so a code with a region is also listed without.
  .get('/languages', (c) => {
    const { source, target } = c.env.workspace.lastOpened.languages;
    const [sources, targets] = [source, target].map((code, side) => {
      const bare = code.split('-')[0];
      return bare === code || bare === [target, source][side].split('-')[0] ? [code] : [code, bare];
    });
    const listed = (codes: string[], others: string[]): object[] =>
      codes.map((code) => ({ code, name: languageName(code), targets: others }));
    return c.json([...listed(sources, targets), ...listed(targets, sources)]);
  })
  .post('/translate', async (c) => {
    const fields = await fieldsOf(c);
    requireKey(c, fields.api_key);
    const { q, format, alternatives, ...wanted } = checked(translateRequest, fields);
    const translator = translatorFor(c, wanted);
    const count = Math.min(alternatives, MAX_ALTERNATIVES);
    const results: string[][] = [];
    for (const text of [q].flat()) results.push(await translator[format || 'text'](text, count));
    const each = <Value>(pick: (result: string[]) => Value): Value | Value[] =>
      Array.isArray(q) ? results.map(pick) : pick(results[0]);
    const detected = { language: translator.languages.source, confidence: 100 };
    return c.json({
      translatedText: each(([best]) => best),
      alternatives: count > 0 ? each((result) => result.slice(1)) : undefined,
      detectedLanguage: wanted.source === 'auto' ? each(() => detected) : undefined,
    });
  });
