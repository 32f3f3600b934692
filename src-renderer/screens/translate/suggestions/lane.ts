interface Waiting {
  rank(): number;
  start(): Promise<void>;
}

/**
 * Sends requests to the engine one rank at a time, the most urgent first. The engine has one thread and finishes whatever
 * it is sent, so a request that has been overtaken by the translator's next move must not have left yet.
 */
export class Lane {
  private readonly waiting = new Set<Waiting>();
  private isBusy = false;

  /** The lowest `rank` goes first. It is asked anew before each turn. */
  run<Result>(request: () => Promise<Result>, rank: () => number, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      const entry = { rank, start: () => request().then(resolve, reject) };
      this.waiting.add(entry);
      signal?.addEventListener('abort', () => this.waiting.delete(entry) && reject(signal.reason));
      queueMicrotask(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.waiting.size > 0) {
      const least = Math.min(...Array.from(this.waiting, (entry) => entry.rank()));
      const next = [...this.waiting].filter((entry) => entry.rank() === least);
      for (const entry of next) this.waiting.delete(entry);
      await Promise.all(next.map((entry) => entry.start()));
    }
    this.isBusy = false;
  }
}
