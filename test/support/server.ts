import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { cliPath } from './cli.ts';

/** Runs the built `exempla serve`. `stop` gives its exit code. */
export async function serve(...args: string[]) {
  const child = spawn(process.execPath, [cliPath, 'serve', ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const lines = on(createInterface(child.stdout), 'line');
  const nextLine = async () => (await lines.next()).value;
  const [address] = await Promise.race([nextLine(), exited]);
  if (typeof address !== 'string') throw new Error(`exempla serve ended with ${address}.`);
  return {
    address,
    nextLine,
    pid: child.pid,
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Keeps a loopback port busy: by default a free one. */
export async function holdPort(wanted = 0) {
  const holder = createServer().listen(wanted, '127.0.0.1');
  await once(holder, 'listening');
  return { port: (holder.address() as { port: number }).port, release: () => once(holder.close(), 'close') };
}

/** Calls the API as a script would. A plain object is sent as JSON. */
export function apiAt(address: string) {
  const { origin, searchParams } = new URL(address);
  const send = (method: string, path: string, body?: object, headers = {}) => {
    const isJson = body !== undefined && !(body instanceof FormData);
    return fetch(`${origin}/api${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        Authorization: `Bearer ${searchParams.get('token')}`,
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...headers,
      },
    });
  };
  const call = async (...request: Parameters<typeof send>) => {
    const response = await send(...request);
    return { status: response.status, body: response.status === 204 ? undefined : JSON.parse(await response.text()) };
  };
  const ended = async ({ body: { id } }: { body: { id: number } }) => {
    for (;;) {
      const { body } = await call('GET', `/jobs/${id}`);
      if (body.state !== 'waiting' && body.state !== 'running') return body;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  return { send, call, ended };
}

export function upload(files: Record<string, string | Uint8Array>): FormData {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append('file', new Blob([content]), name);
  return form;
}
