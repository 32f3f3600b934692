// Each window works on a memory of its own, which its address names by key. So a reload comes back to that memory.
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

/** For requests that cannot wait for the memory's status. */
export function windowClient(): Client {
  const key = windowKey();
  return key === undefined ? client : clientFor(key);
}
