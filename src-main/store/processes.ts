import { hostname } from 'node:os';

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Whether the process that began some work on this machine has ended. What it left unfinished can then be swept away. */
export function hasEnded(host: string, pid: number): boolean {
  return host === hostname() && !isAlive(pid);
}
