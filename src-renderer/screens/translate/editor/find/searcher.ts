import type { LanguagePair } from '../../../../../src-shared/memory.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import type { SegmentList } from '../state/segment-list.ts';
import type { Hit, Query } from './query.ts';
import type { SearchReply, SearchRequest } from './search-worker.ts';

const PATIENCE_MS = 10_000;

/** Searches in a worker, so that neither building the index nor a runaway regular expression holds up typing. */
export class Searcher {
  private worker?: Worker;
  /** The segments as the worker has them. */
  private sent = new Map<number, JobSegment>();
  private last: Promise<unknown> = Promise.resolve();
  private abandon?: (reason: Error) => void;

  constructor(
    private readonly segments: SegmentList,
    private readonly languages: LanguagePair,
  ) {}

  /** Searches take turns, and one that is no longer wanted when its turn comes is skipped. */
  find(query: Query, signal?: AbortSignal): Promise<Map<number, Hit>> {
    const found = this.last.then(() => {
      signal?.throwIfAborted();
      return this.ask(query);
    });
    this.last = found.catch(() => {});
    return found;
  }

  stop(reason = new Error('The search was stopped.')): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent = new Map();
    this.abandon?.(reason);
  }

  private ask(query: Query): Promise<Map<number, Hit>> {
    this.worker ??= new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });
    const { worker, sent, segments, languages } = this;
    const all = segments.all();
    const changed = all
      .filter((segment) => sent.get(segment.id) !== segment)
      .map(({ id, source, target }) => ({ id, source: source.text, target: target.text }));
    const gone = [...sent.keys()].filter((id) => !segments.has(id));
    this.sent = new Map(all.map((segment) => [segment.id, segment]));
    worker.postMessage({ languages, changed, gone, query } satisfies SearchRequest);
    const timer = setTimeout(() => this.stop(new Error('The search takes too long. Try a simpler one.')), PATIENCE_MS);
    return new Promise<Map<number, Hit>>((resolve, reject) => {
      this.abandon = reject;
      worker.onerror = () => this.stop(new Error('The search could not be started. Try again.'));
      worker.onmessage = ({ data }: MessageEvent<SearchReply>) =>
        'hits' in data ? resolve(data.hits) : reject(new Error(data.failure));
    }).finally(() => clearTimeout(timer));
  }
}
