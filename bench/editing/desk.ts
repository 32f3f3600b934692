import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hc } from 'hono/client';
import { Workspace } from '../../src-main/library.ts';
import type { Api } from '../../src-main/server/api.ts';
import { type RunningServer, startServer } from '../../src-main/server/server.ts';
import type { DocumentFile } from '../../src-main/store/job-documents.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { changeJob, createJob } from '../../src-main/workbench/jobs.ts';
import { decide, reviewFindings } from '../../src-main/workbench/review/deciding.ts';
import { writeReview } from '../../src-main/workbench/review/sending.ts';
import { takeBack } from '../../src-main/workbench/review/taking-back.ts';
import { restoreVersion, updateDocument } from '../../src-main/workbench/versions/updating.ts';
import { type Client, reply } from '../../src-renderer/api/client.ts';
import { segmentRequests } from '../../src-renderer/api/segment-requests.ts';
import { Session } from '../../src-renderer/screens/translate/editor/state/session.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { PretranslationPlan } from '../../src-shared/translation-job.ts';
import { MATCHES, PARAGRAPHS } from './model.ts';

const NAME = 'editing';
const REFERENCE = 'reference';
const POLL_MS = 20;
/** Without them, every confirmation changes so much of the memory that its models are trained again. */
const FILLERS = 1000;

function fileOf(paragraphs: string[][]): DocumentFile {
  return { name: 'a.txt', bytes: Buffer.from(paragraphs.map((sentences) => `${sentences.join(' ')}\n`).join('')) };
}

/** A real server on a real memory, and the editor's own sessions as its windows. */
export class Desk {
  job = 0;
  windows: Session[] = [];
  /** The memory's, when the job was started. */
  private revision = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), 'exempla-'));
  private workspace = new Workspace(this.folder);
  private server?: RunningServer;
  /** Each launch has its own port and token, which the windows follow. */
  private readonly api: Client = hc<Api>('/api', {
    fetch: async (path: unknown, init?: RequestInit) => {
      if (!this.server) throw new Error('The server is down.');
      const { origin, searchParams } = new URL(this.server.address);
      const headers = new Headers(init?.headers);
      headers.set('Authorization', `Bearer ${searchParams.get('token')}`);
      // A connection that was kept from before a restart would fail its next request.
      headers.set('Connection', 'close');
      return fetch(`${origin}${path}`, { ...init, headers });
    },
  });

  constructor() {
    const { store } = this.workspace.create(NAME, { source: 'en', target: 'fr' });
    const fillers = Array.from({ length: FILLERS }, (_, n) => [`Part ${n}`, `Pièce ${n}`]);
    store.write(() => {
      for (const [source, target = ''] of [...Object.entries(MATCHES), ...fillers]) {
        store.examples.add({ source: plainSegment(source), target: plainSegment(target) });
      }
    });
    const rival = Memory.create(join(this.folder, REFERENCE + MEMORY_EXTENSION), { source: 'fr', target: 'en' });
    for (const source of Object.keys(MATCHES))
      rival.examples.add({ source: plainSegment('Autre chose.'), target: plainSegment(source) });
    rival.close();
  }

  get memory(): Memory {
    return this.workspace.lastOpened.store;
  }

  /** What the job has put into the memory, each as `source|target`. */
  get examples(): string[] {
    const { added } = this.memory.examples.changesSince(this.revision);
    return added.map(({ source, target }) => `${source.text}|${target.text}`).sort();
  }

  async start(): Promise<void> {
    this.workspace.open(NAME);
    this.server = await startServer(this.workspace);
  }

  async stop(): Promise<void> {
    const { server, workspace } = this;
    this.server = undefined;
    this.workspace = new Workspace(this.folder);
    await server?.close();
    await workspace.close();
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  async startJob(): Promise<void> {
    const { memory } = this;
    const { id, settings } = createJob(memory, [fileOf(PARAGRAPHS)], {
      direction: 'forward',
      machineTranslation: false,
    });
    this.job = id;
    const receiving = memory.collections.create(`Job ${id}`).id;
    changeJob(memory, id, {
      settings: { ...settings, collections: [memory.collections.receiving().id], receiving },
    });
    this.revision = memory.revision;
    this.windows = [await this.openWindow(), await this.openWindow()];
  }

  async openWindow(): Promise<Session> {
    const backend = { ...segmentRequests(this.api, this.job), check: async () => [], async refresh() {} };
    return new Session(await backend.news(), undefined, backend, () => {});
  }

  /** Sends the job for review, has one row edited, and accepts that. Gives what undoes the acceptance. */
  revise(number: number, text: string): () => void {
    const { memory, job } = this;
    const sent = Buffer.from(writeReview(memory, { job, format: 'xliff' })).toString();
    const row = new RegExp(`(id="\\w+-${number}".*?</source>).*(?=</trans-unit>)`);
    takeBack(memory, job, { name: 'a.xlf', bytes: Buffer.from(sent.replace(row, `$1<target>${text}</target>`)) });
    const [{ id }] = reviewFindings(memory, job).slice(-1);
    decide(memory, job, [{ id, decision: 'accepted' }]);
    // An edit that stayed undecided would be a rival to the next one.
    return () =>
      decide(memory, job, [
        { id, decision: 'undecided' },
        { id, decision: 'rejected' },
      ]);
  }

  /** Gives what undoes the update. */
  update(paragraphs: string[][]): () => void {
    const place = { job: this.job, document: this.memory.documents.of(this.job)[0].id };
    const { from } = updateDocument(this.memory, place, fileOf(paragraphs));
    return () => restoreVersion(this.memory, place, from);
  }

  /** Attaches or detaches a memory that translates the same sources otherwise, which must change nothing in the job. */
  async switchReference(): Promise<void> {
    const { references } = this.api;
    const [attached] = await reply(references.$get());
    if (attached) await reply(references[':id'].$delete({ param: { id: `${attached.id}` } }));
    else await reply(references.$post({ json: { name: REFERENCE, penalty: 0 } }));
  }

  async pretranslate(json: PretranslationPlan): Promise<void> {
    const { api } = this;
    let activity = await reply(
      api['translation-jobs'][':id'].pretranslation.$post({ param: { id: `${this.job}` }, json }),
    );
    while (activity.state === 'waiting' || activity.state === 'running') {
      await sleep(POLL_MS);
      activity = await reply(api.jobs[':id'].$get({ param: { id: `${activity.id}` } }));
    }
    if (activity.state !== 'done') throw new Error(activity.error);
  }
}
