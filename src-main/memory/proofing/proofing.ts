import { LazyThread } from '../../background/lazy-thread.ts';
import type { Memory } from '../../store/memory.ts';
import type { ProofingService } from './service.ts';

/** Terms and QA have a thread of their own, so that they wait neither for an index nor behind a translation. */
export class Proofing {
  private readonly thread = new LazyThread<ProofingService>('proofing');
  private told?: { service: unknown; version: string };

  constructor(private readonly memory: Memory) {}

  /** It knows the terms as they stand now. */
  get service(): LazyThread<ProofingService>['service'] {
    const { service } = this.thread;
    const { memory } = this;
    const glossaries = memory.references.lenders().map(({ id, name, facts }) => [id, name, facts.termStamp]);
    const version = JSON.stringify([memory.revisionOf('terms'), glossaries]);
    if (this.told?.service !== service || this.told.version !== version) {
      const terms = { forward: memory.bindingTerms('forward'), reverse: memory.bindingTerms('reverse') };
      // If the thread has died, the call that follows says so.
      service.setTerms(terms, memory.languages).catch(() => {});
      this.told = { service, version };
    }
    return service;
  }

  close(): Promise<void> {
    return this.thread.stop();
  }
}
