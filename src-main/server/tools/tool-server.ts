import { randomBytes } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { storedToolSettings, type ToolAccess, type ToolChanges } from '../../../src-shared/api/tool-schemas.ts';
import type { Workspace } from '../../library.ts';
import { LOOPBACK, listen, stopListening } from '../loopback.ts';
import { createToolApp } from './app.ts';

/** OmegaT sends its text in the address, where a character can take nine bytes. */
const MAX_HEADER_SIZE = 500_000;

/** The second listener, for other translation tools. Its port and key outlast the launch, since those tools store them. */
export class ToolServer {
  private running?: { server: Server; port: number };
  private key = '';
  private error?: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {}

  access(): ToolAccess {
    if (!this.running) return { port: this.settings().port, error: this.error };
    const { port } = this.running;
    return { port, serving: { address: `http://${LOOPBACK}:${port}`, key: this.key } };
  }

  /** Starts if the user left it on. A port that is taken must not keep the app from starting. */
  async resume(): Promise<void> {
    if (!this.settings().enabled) return;
    await this.start().catch(({ message }) => {
      this.error = message;
    });
  }

  /** For this launch alone. If the port cannot be had, any earlier one goes on serving. */
  async start(wantedPort: number = this.settings().port): Promise<void> {
    this.key = this.settings().key ?? this.renewKey();
    if (this.running?.port === wantedPort) return;
    const server = createServer({ maxHeaderSize: MAX_HEADER_SIZE });
    const port = await listen(server, wantedPort, 'Choose another for other tools, or close the program that has it.');
    const app = createToolApp(port);
    server.on(
      'request',
      getRequestListener((request) => app.fetch(request, { workspace: this.workspace, key: this.key })),
    );
    await this.stop();
    this.running = { server, port };
  }

  /** Makes the changes, and keeps them for later launches unless they fail. */
  change({ enabled, port, newKey }: ToolChanges): Promise<void> {
    return this.inTurn(async () => {
      if (enabled ?? this.running) await this.start(port ?? this.running?.port);
      else await this.stop();
      if (newKey) this.key = this.renewKey();
      const kept = this.settings();
      this.workspace.preferences.update({
        tools: { ...kept, enabled: enabled ?? kept.enabled, port: port ?? kept.port },
      });
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.stop());
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    this.error = undefined;
    if (running) await stopListening(running.server);
  }

  private settings(): ReturnType<typeof storedToolSettings.parse> {
    return storedToolSettings.parse({ ...(this.workspace.preferences.read().tools as object) });
  }

  /** In hexadecimal, since OmegaT puts it into an address unescaped. */
  private renewKey(): string {
    const key = randomBytes(16).toString('hex');
    this.workspace.preferences.update({ tools: { ...this.settings(), key } });
    return key;
  }
}
