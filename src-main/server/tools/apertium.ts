import { Hono } from 'hono';
import { z } from 'zod';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import { refusalOf } from '../failure.ts';
import { checked } from '../validation.ts';
import { requireKey, type ToolEnv, translatorFor } from './request.ts';

const translateRequest = z.object({
  q: z.string().max(MAX_SEGMENT_LENGTH),
  langpair: z.string().regex(/^[\w-]{1,35}\|[\w-]{1,35}$/, 'give two languages, as in en|fr'),
});

/** What OmegaT asks of an Apertium server. */
export const apertiumRoutes = new Hono<ToolEnv>()
  .get('/translate', async (c) => {
    requireKey(c, c.req.query('key'));
    const { q, langpair } = checked(translateRequest, c.req.query());
    const [source, target] = langpair.split('|');
    const [translatedText] = await translatorFor(c, { source, target }).text(q, 0);
    return c.json({ responseStatus: 200, responseData: { translatedText }, responseDetails: null });
  })
  // At any other HTTP status than 200 OmegaT says that it cannot connect, and does not show the reason.
  .onError((error, c) => {
    const [{ error: message }, status] = refusalOf(error, c);
    return c.json({ responseStatus: status, responseData: null, responseDetails: message });
  });
