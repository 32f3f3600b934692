import { type MessagePort, type ResourceLimits, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { packError, UserError, unpackError } from '../../src-shared/errors.ts';
import { WORKER_FLAGS, WORKER_PATH } from './worker-path.ts';

/** The services that `worker.ts` offers. */
export type ServiceName = 'engine' | 'finder' | 'activity' | 'proofing' | 'spelling';

/** A call's message, whose `e` is what the call threw. */
interface Message {
  e?: unknown;
}

/** Lets each side of a port call the other's functions. */
export function connect<Remote extends object, Local extends object>(
  port: MessagePort | Worker,
  functions: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(functions, {
    post: (message) => port.postMessage(message),
    on: (listener) => port.on('message', listener),
    serialize: (message: Message) => (message.e ? { ...message, e: packError(message.e) } : message),
    deserialize: (message: Message) => (message.e ? { ...message, e: unpackError(message.e) } : message),
    timeout: -1,
  });
}

/** A thread that offers one service. If it dies, the calls that wait for it fail with the cause. */
export class ServiceThread<Service extends object, Callbacks extends object = object> {
  readonly service: BirpcReturn<Service, Callbacks>;
  private readonly worker: Worker;

  constructor(name: ServiceName, callbacks: Callbacks, resourceLimits?: ResourceLimits) {
    this.worker = new Worker(WORKER_PATH, { workerData: { service: name }, resourceLimits, execArgv: WORKER_FLAGS });
    this.service = connect(this.worker, callbacks);
    const died = (cause: string): void =>
      this.service.$close(
        new UserError('interrupted', `A background thread stopped (${cause}). Nothing is lost: try again.`),
      );
    this.worker.on('error', (error) => died(error.message));
    this.worker.on('exit', (code) => died(`exit code ${code}`));
  }

  get alive(): boolean {
    return !this.service.$closed;
  }

  /** Calls that still wait fail, with `reason` if there is one. */
  async stop(reason?: Error): Promise<void> {
    if (reason) this.service.$close(reason);
    await this.worker.terminate();
  }
}
