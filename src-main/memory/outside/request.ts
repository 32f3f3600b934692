// One exchange with an outside service: its time limit, its retries, and its failures in words.

import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { UserError } from '../../../src-shared/errors.ts';
import type { OutsideEngine } from '../../../src-shared/outside.ts';

export interface Exchange<Reply> {
  /** Follows the service's address. */
  path: string;
  /** Without one it is a GET. A plain object is sent as JSON. */
  body?: object;
  authorization?: string;
  reply: z.ZodType<Reply>;
}

/** A chat model on the user's own computer may have to be loaded first. In milliseconds, for each try. */
const PATIENCE = { chat: 120_000, other: 20_000 };

/** The pauses before the second try and the later ones, in milliseconds. Each is shortened by chance, by up to half. */
const PAUSES = [1000, 2000, 4000];

/** A service that asks for a longer pause than this is not waited for. */
const LONGEST_PAUSE = 60_000;

/** A server may close a connection that has been idle just as it is used again, and a new one then works. */
const DROPPED = new Set(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);

const MAX_REPLY_BYTES = 2e6;

/** How the services word a failure. OpenAI nests it, and has a code that tells a spent quota from a rate limit. */
const FAILURE = z.object({
  error: z.union([z.string(), z.object({ message: z.string(), code: z.unknown().optional() })]).optional(),
  explanation: z.string().optional(),
  message: z.string().optional(),
});

export function outsideError({ address, key }: OutsideEngine, what: string): UserError {
  const { host } = new URL(address);
  // Some services repeat a wrong key in their answer.
  const told = key ? what.replaceAll(key, '…') : what;
  return new UserError('outside', `The outside engine at ${host} ${told.slice(0, 400)}`, { host });
}

async function bodyOf(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new Response(Buffer.concat(chunks)).json().catch(() => undefined);
}

/** `Retry-After` is in seconds, or a date. */
function askedPause({ headers }: Response): number {
  const asked = headers.get('Retry-After') ?? '';
  return (/^\d+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now()) || 0;
}

function refusal(status: number, body: unknown): { what: string; mayPass: boolean } {
  const { error, explanation, message } = FAILURE.safeParse(body).data ?? {};
  const said = typeof error === 'object' ? error.message : (error ?? explanation ?? message);
  const isSpent = status === 456 || (typeof error === 'object' && error.code === 'insufficient_quota');
  const causes: [boolean, string][] = [
    [isSpent, 'says that your quota is used up'],
    [status < 400, 'points to another address, and the text goes only where you agreed'],
    [status === 401 || status === 403, 'did not accept the key'],
    [status === 429, 'has had too many requests'],
  ];
  const cause = causes.find(([applies]) => applies)?.[1] ?? 'refused';
  return {
    what: `${cause} (${status})${said ? `: ${said}` : '.'}`,
    mayPass: !isSpent && (status === 429 || status >= 500),
  };
}

export async function exchange<Reply>(
  engine: OutsideEngine,
  { path, body, authorization, reply }: Exchange<Reply>,
  signal?: AbortSignal,
): Promise<Reply> {
  const isJson = body !== undefined && !(body instanceof URLSearchParams);
  const patience = PATIENCE[engine.service === 'chat' ? 'chat' : 'other'];
  const init: RequestInit = {
    method: body ? 'POST' : 'GET',
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(authorization && { Authorization: authorization }),
    },
    redirect: 'manual',
  };
  async function send(mayResend = true): Promise<[Response, unknown]> {
    const timeout = AbortSignal.timeout(patience);
    try {
      const response = await fetch(engine.address + path, {
        ...init,
        signal: AbortSignal.any([timeout, signal ?? timeout]),
      });
      return [response, await bodyOf(response)];
    } catch (error) {
      if (signal?.aborted) throw new UserError('interrupted', 'The request was withdrawn.');
      const { code = 'no connection' } = ((error as Error).cause ?? {}) as { code?: string };
      if (mayResend && DROPPED.has(code)) return send(false);
      const unreached = `cannot be reached (${code}). Check that it is running at that address.`;
      throw outsideError(engine, timeout.aborted ? `gave no answer in ${patience / 1000} seconds.` : unreached);
    }
  }
  for (let tries = 0; ; tries++) {
    const [response, answer] = await send();
    if (response.ok) {
      const { data } = reply.safeParse(answer);
      if (data === undefined) throw outsideError(engine, 'gave an answer that is no translation. Check its address.');
      return data;
    }
    const { what, mayPass } = refusal(response.status, answer);
    const pause = Math.max(askedPause(response), PAUSES[tries] * (1 - Math.random() / 2));
    if (!mayPass || tries === PAUSES.length || pause > LONGEST_PAUSE) throw outsideError(engine, what);
    // Once it is withdrawn, the next try says so and sends nothing.
    await setTimeout(pause, undefined, { signal }).catch(() => {});
  }
}
