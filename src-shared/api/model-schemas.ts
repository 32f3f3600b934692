// What the routes about models accept.
import { z } from 'zod';
import { ALIGNMENT_MODELS, LANGUAGE_SIDES, MODEL_KINDS } from '../models.ts';
import { MAX_SEGMENT_LENGTH } from '../segment.ts';
import { ENGINE_NAMES } from '../suggestion.ts';
import { MAX_QUERY_LENGTH } from './protocol.ts';
import { fileOptions } from './schemas.ts';

const words = z.string().max(MAX_QUERY_LENGTH, `Give at most ${MAX_QUERY_LENGTH} characters`);
const side = z.enum(LANGUAGE_SIDES);
const position = z.int().min(0);
/** The others have no weights. */
const tunable = z.enum(ENGINE_NAMES).exclude(['tm', 'channel']);

export const modelChoice = z.object({ model: z.enum(ALIGNMENT_MODELS) });

export const scorerSwitch = z.object({ isOn: z.boolean() });

export const modelExport = z.object({ model: z.enum(MODEL_KINDS) });

export const tuningOptions = fileOptions.extend({
  engines: z
    .string()
    .transform((names) => [...new Set(names.split(','))])
    .pipe(z.array(tunable)),
});

export const engineParameter = z.object({ engine: tunable });

export const textOptions = fileOptions.pick({ encoding: true });

export const completionQuery = z.object({ side, prefix: words.default('') });

export const entryQuery = z.object({ side, word: words });

export const exampleQuery = z.object({ words: words.default(''), corrected: z.stringbool().default(false) });

export const linkCorrection = z.object({ links: z.array(z.tuple([position, position])).max(MAX_SEGMENT_LENGTH) });
