import { LazyThread } from '../../background/lazy-thread.ts';
import type { Memory } from '../../store/memory.ts';
import type { ProofingService } from './service.ts';

/** Terms and QA have a thread of their own, so that they wait neither for an index nor behind a translation. */
export class Proofing {
  private readonly thread = new LazyThread<ProofingService>('proofing');
  private told?: { service: unknown; revision: number };

  constructor(private readonly memory: Memory) {}

  /** It knows the terms as they stand now. */
  get service(): LazyThread<ProofingService>['service'] {
    const { service } = this.thread;
    const revision = this.memory.revisionOf('terms');
    if (this.told?.service !== service || this.told.revision !== revision) {
      // If the thread has died, the call that follows says so.
      service.setTerms(this.memory.terms.all(), this.memory.languages).catch(() => {});
      this.told = { service, revision };
    }
    return service;
  }

  close(): Promise<void> {
    return this.thread.stop();
  }
}
