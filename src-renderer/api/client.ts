import { type ClientResponse, hc } from 'hono/client';
import type { Api } from '../../src-main/server/api.ts';
import { MEMORY_HEADER } from '../../src-shared/api/protocol.ts';

export type Client = ReturnType<typeof hc<Api>>;

/** For what concerns no one memory. */
export const client: Client = hc<Api>('/api');

/** A client whose requests go to this memory, whatever other windows have opened. */
export function clientFor(memoryKey: string): Client {
  return hc<Api>('/api', { headers: { [MEMORY_HEADER]: memoryKey } });
}

export const UNREACHABLE = 'Exempla is not answering. All that you confirmed is saved. Start it again to go on.';

/** The server gave no answer at all, as against a refusal. */
export class Unreachable extends Error {
  constructor(cause?: unknown) {
    super(UNREACHABLE, { cause });
  }
}

/** The server has answered, and says why it will not do this. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The body of a reply. A refusal becomes an error with the server's message. */
export async function reply<Body>(request: Promise<ClientResponse<Body, number, string>>): Promise<Body> {
  const response = await request.catch((cause) => {
    throw new Unreachable(cause);
  });
  const body = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Refusal((body as { error: string }).error, response.status);
  return body as Body;
}
