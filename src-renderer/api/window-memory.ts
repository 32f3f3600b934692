// Each window works on a memory of its own, which its address names by key. So a reload comes back to that memory,
// and to the job that the window had open in it.
import { type Client, client, clientFor } from './client.ts';

const PARAMETER = 'memory';

/** Nothing in a window that has just been opened, which takes the memory that was opened last. */
export function windowKey(): string | undefined {
  return new URLSearchParams(location.search).get(PARAMETER) ?? undefined;
}

export function setWindowKey(key: string | undefined): void {
  const search = key === undefined ? '' : `?${new URLSearchParams({ [PARAMETER]: key })}`;
  history.replaceState(null, '', `${location.pathname}${search}${location.hash}`);
}

/** The id of the window's open job, or 0 for none. Nothing until the window has shown this memory's jobs. */
export function windowJob(key: string): number | undefined {
  const job = new URLSearchParams(location.search).get('job');
  return job === null || key !== windowKey() ? undefined : Number(job);
}

export function setWindowJob(key: string, job: number): void {
  if (key !== windowKey()) return;
  const search = new URLSearchParams({ [PARAMETER]: key, job: `${job}` });
  history.replaceState(null, '', `${location.pathname}?${search}${location.hash}`);
}

/** For requests that cannot wait for the memory's status. */
export function windowClient(): Client {
  const key = windowKey();
  return key === undefined ? client : clientFor(key);
}
