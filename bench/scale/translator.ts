import { setTimeout as sleep } from 'node:timers/promises';
import type { MemoryStatus } from '../../src-shared/api/replies.ts';
import type { JobMatch } from '../../src-shared/job-match.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { JobSegment } from '../../src-shared/translation-job.ts';
import { type apiAt, upload } from '../../test/support/server.ts';

type Api = ReturnType<typeof apiAt>;

export type TextPair = [source: string, target: string];

/** The milliseconds that each request of a kind took. */
export type Waits = Record<'match' | 'suggestion' | 'confirmation' | 'edit', number[]>;

/** Between two segments, in milliseconds: a very quick translator. */
const PAUSE = 250;

/** Works on the open memory as the app's window does. It throws at any refusal, and at any answer that is out of date. */
export class Translator {
  waits: Waits = noWaits();
  private job = '';
  private segments: JobSegment[] = [];
  private references: string[] = [];
  private done = 0;

  constructor(private readonly api: Api) {}

  async call<Reply>(...request: Parameters<Api['call']>): Promise<Reply> {
    const { status, body } = await this.api.call(...request);
    if (status >= 300) throw new Error(`${request[1]}: ${body.error}`);
    return body;
  }

  status(): Promise<MemoryStatus> {
    return this.call('GET', '/memory');
  }

  match(text: string): Promise<JobMatch[]> {
    return this.timed('match', 'POST', '/matches', { source: plainSegment(text) });
  }

  suggest(text: string): Promise<unknown> {
    return this.timed('suggestion', 'POST', '/suggestion', { source: plainSegment(text) });
  }

  /** Starts a job with a segment for each pair. */
  async takeJob(pairs: TextPair[]): Promise<void> {
    const catalog = pairs.map(([source]) => `msgid ${JSON.stringify(source)}\nmsgstr ""\n\n`).join('');
    const { id } = await this.call<{ id: number }>('POST', '/translation-jobs', upload({ 'job.po': catalog }));
    this.job = `/translation-jobs/${id}/segments`;
    this.segments = await this.call('GET', this.job);
    this.references = pairs.map(([, target]) => target);
    if (this.segments.length !== pairs.length) throw new Error(`The job has ${this.segments.length} segments.`);
  }

  /** Confirms the next segment, and gives the example that it then matches. */
  async confirm(): Promise<JobMatch> {
    const [{ id }, target] = [this.segments[this.done], this.references[this.done++]];
    await this.timed('confirmation', 'POST', `${this.job}/${id}/confirm`, { target: plainSegment(target) });
    return this.learned(id, target);
  }

  /** Matches, asks for a suggestion, confirms and edits, segment after segment, while the memory is in some state. */
  async workWhile(goesOn: (status: MemoryStatus) => boolean): Promise<Waits> {
    this.waits = noWaits();
    while (goesOn(await this.status())) {
      const { id, source } = this.segments[this.done];
      await this.match(source.text);
      await this.suggest(source.text);
      const example = await this.confirm();
      const target = `${example.target.text} (revu)`;
      await this.timed('edit', 'PUT', `/examples/${example.id}`, { source, target: plainSegment(target) });
      await this.learned(id, target);
      await sleep(PAUSE);
    }
    return this.waits;
  }

  private async learned(segment: number, target: string): Promise<JobMatch> {
    const matches = await this.call<JobMatch[]>('GET', `${this.job}/${segment}/matches`);
    const match = matches.find((found) => found.target.text === target);
    if (!match) throw new Error(`"${target}" was acknowledged, but is not matched.`);
    return match;
  }

  private async timed<Reply>(kind: keyof Waits, ...request: Parameters<Api['call']>): Promise<Reply> {
    const start = performance.now();
    const reply = await this.call<Reply>(...request);
    this.waits[kind].push(performance.now() - start);
    return reply;
  }
}

function noWaits(): Waits {
  return { match: [], suggestion: [], confirmation: [], edit: [] };
}
