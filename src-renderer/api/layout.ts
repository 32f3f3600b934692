import { type Client, reply, Unreachable } from './client.ts';

/** A document with marks in place of its segments. See `src-shared/layout.ts`. */
export async function fetchLayout(api: Client, job: number, document: number, signal: AbortSignal): Promise<Blob> {
  const param = { id: `${job}`, document: `${document}` };
  const request = api['translation-jobs'][':id'].documents[':document'].layout.$get({ param }, { init: { signal } });
  const response = await request.catch((cause) => Promise.reject(new Unreachable(cause)));
  // It throws the refusal.
  if (!response.ok) await reply(request);
  return response.blob();
}
