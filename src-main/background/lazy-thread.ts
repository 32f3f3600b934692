import { type ServiceName, ServiceThread } from './service-thread.ts';

/** A service whose thread starts when it is first needed, and again after it has died. */
export class LazyThread<Service extends object> {
  private thread?: ServiceThread<Service>;

  constructor(private readonly name: ServiceName) {}

  get isRunning(): boolean {
    return this.thread?.alive ?? false;
  }

  get service(): ServiceThread<Service>['service'] {
    if (!this.thread?.alive) this.thread = new ServiceThread<Service>(this.name, {});
    return this.thread.service;
  }

  async stop(): Promise<void> {
    await this.thread?.stop();
  }
}
