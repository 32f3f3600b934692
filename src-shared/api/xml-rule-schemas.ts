import { z } from 'zod';
import { MAX_XML_CHOICES } from '../xml-rules.ts';

const name = z.string().min(1).max(2000);

export const xmlRules = z.object({
  kind: name,
  choices: z
    .array(z.object({ name, text: z.boolean().optional(), inline: z.boolean().optional() }))
    .max(MAX_XML_CHOICES),
});
