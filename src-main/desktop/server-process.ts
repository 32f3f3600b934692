import type { UtilityProcess } from 'electron';
import type { ServerNews, ShellRequest } from '../../src-shared/shell.ts';

export interface ServerListener {
  /** A server has begun to listen. Each has an address of its own. */
  started(address: string): void;
  /** It has opened a memory that was asked for, which the address names. */
  opened(address: string): void;
  failure(message: string): void;
  gaveUp(): void;
}

/** A server that dies this often within the period will not be helped by another start. */
const MAX_DEATHS = 3;
const PERIOD_MS = 60_000;
/** How long a server may take to close. */
const PATIENCE_MS = 10_000;

/** Keeps a server running. The first starts on the last memory asked for. Later requests wait until one listens. */
export class ServerProcess {
  private child: UtilityProcess | undefined;
  private listening = false;
  private waiting: string[] = [];
  private stopped: Promise<void> | undefined;
  private deaths: number[] = [];

  constructor(
    private readonly fork: (memories: string[]) => UtilityProcess,
    private readonly listener: ServerListener,
  ) {}

  start(memories: string[] = this.waiting.splice(0).slice(-1)): void {
    const child = this.fork(memories);
    this.child = child;
    child.on('message', (news: ServerNews) => this.hear(news));
    child.once('exit', () => {
      if (this.child === child) this.restart();
    });
  }

  open(paths: string[]): void {
    this.waiting.push(...paths);
    if (!this.listening) return;
    for (const open of this.waiting.splice(0)) this.child?.postMessage({ open } satisfies ShellRequest);
  }

  /** Lets the server close its memories, so that each is whole in its one file. */
  stop(): Promise<void> {
    this.stopped ??= this.askToQuit();
    return this.stopped;
  }

  private async askToQuit(): Promise<void> {
    const { child } = this;
    if (!child) return;
    this.child = undefined;
    const timer = setTimeout(() => child.kill(), PATIENCE_MS);
    await new Promise((resolve) => child.once('exit', resolve).postMessage('quit' satisfies ShellRequest));
    clearTimeout(timer);
  }

  private hear(news: ServerNews): void {
    if ('failure' in news) this.listener.failure(news.failure);
    else if (this.listening) this.listener.opened(news.show);
    else {
      this.listener.started(news.show);
      this.listening = true;
      this.open([]);
    }
  }

  private restart(): void {
    this.child = undefined;
    this.listening = false;
    const now = Date.now();
    this.deaths = [...this.deaths.filter((time) => now - time < PERIOD_MS), now];
    if (this.deaths.length < MAX_DEATHS) {
      this.start([]);
      return;
    }
    this.listener.failure('Exempla keeps stopping, and has to close. Your latest changes may not have been saved.');
    this.listener.gaveUp();
  }
}
