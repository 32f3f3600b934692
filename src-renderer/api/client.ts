import { type ClientResponse, hc } from 'hono/client';
import type { Api } from '../../src-main/server/api.ts';
import { MEMORY_HEADER } from '../../src-shared/api/protocol.ts';
import { errorOf, type Failure } from '../../src-shared/errors.ts';

export type Client = ReturnType<typeof hc<Api>>;

/** For what concerns no one memory. */
export const client: Client = hc<Api>('/api');

/** A client whose requests go to this memory, whatever other windows have opened. */
export function clientFor(memoryKey: string): Client {
  return hc<Api>('/api', { headers: { [MEMORY_HEADER]: memoryKey } });
}

export const UNREACHABLE = 'Exempla is not answering, so nothing is being saved. Start it again to go on.';

/** Each launch has a token of its own. */
const RESTARTED =
  'Exempla has been started again, and saves nothing from this window until you open the address that it printed.';

/** The request did not get through, as against a refusal, so it is worth repeating. */
export class Unreachable extends Error {
  constructor(cause?: unknown, message = UNREACHABLE) {
    super(message, { cause });
  }
}

/** The body of a reply. A refusal becomes a `UserError`. */
export async function reply<Body>(request: Promise<ClientResponse<Body, number, string>>): Promise<Body> {
  const fail = (cause: unknown): never => {
    throw new Unreachable(cause);
  };
  const response = await request.catch(fail);
  if (response.status === 401) throw new Unreachable(undefined, RESTARTED);
  const body = response.status === 204 ? null : await response.json().catch(fail);
  if (!response.ok) throw errorOf(body as Failure);
  return body as Body;
}
