import { z } from 'zod';
import { isOnThisComputer, OUTSIDE_SERVICE_NAMES } from '../outside.ts';

const address = z
  .url({ protocol: /^https?$/, error: 'Give an address that starts with http:// or https://', abort: true })
  .max(2000)
  .refine((given) => {
    const { username, password, search, hash } = new URL(given);
    return username + password + search + hash === '';
  }, 'An address holds no name, password or query. Put a key in its own field')
  .transform((given) => new URL(given).href.replace(/\/+$/, ''));

export const outsideEngine = z.object({
  service: z.enum(OUTSIDE_SERVICE_NAMES),
  address,
  model: z.string().trim().min(1).max(200).optional(),
  key: z
    .string()
    .trim()
    .regex(/^[!-~]{0,1000}$/, 'A key has no spaces or accents')
    .optional(),
});

/** `agreed` is the host that the user was shown as the place where the text will go. */
export const outsideConsent = outsideEngine.extend({ agreed: z.string() });

/** Why a service cannot be used as it is set up, if it cannot. */
export function setupFault({ service, address, model, key }: z.output<typeof outsideEngine>): string | undefined {
  const url = new URL(address);
  if (service === 'chat' && !model) return 'Name the model.';
  if (service === 'deepl' && !key) return 'DeepL needs a key.';
  if (key && url.protocol === 'http:' && !isOnThisComputer(url))
    return 'A key is never sent unencrypted to another computer. Use an address that starts with https://.';
  return undefined;
}
