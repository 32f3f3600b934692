import { vi } from 'vitest';
import { PRETRANSLATED } from '../../../src-main/store/segment-rows.ts';
import { confirmSegment } from '../../../src-main/workbench/confirm.ts';
import { joinSegments, splitSegment } from '../../../src-main/workbench/recutting.ts';
import { jobNews, saveSegments } from '../../../src-main/workbench/segments.ts';
import { Unreachable } from '../../../src-renderer/api/client.ts';
import { Session } from '../../../src-renderer/screens/translate/editor/state/session.ts';
import { marked, notation } from '../../support/markup.ts';
import { jobOf } from '../../workbench/support.ts';

export const TEXT = 'Open it. Wait a bit.\nOpen it.\nClose it.\nOpen it.\n';

export const rows = (segments) =>
  segments.map(({ id, source, target, status, locked }) =>
    [id, source.text, notation(target), status, locked].join('|'),
  );

/** A session on a real memory, over a line that takes 10 ms each way and can be cut. */
export function open(job = jobOf({ 'a.txt': TEXT })) {
  const { memory } = job;
  const line = { isCut: false, losesAnswers: false, saves: 0 };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const remote =
    (work) =>
    async (...args) => {
      await pause();
      if (line.isCut) throw new Unreachable();
      const result = structuredClone(work(...args));
      await pause();
      if (line.losesAnswers) throw new Unreachable();
      return result;
    };
  const backend = {
    news: remote((since) => jobNews(memory, job.id, since)),
    save: remote((changes) => {
      line.saves++;
      saveSegments(memory, job.id, changes);
    }),
    confirm: remote(({ id, ...confirmation }) => confirmSegment(memory, job.id, id, confirmation)),
    split: remote((...args) => splitSegment(memory, job.id, ...args)),
    join: remote((...args) => joinSegments(memory, job.id, ...args)),
    savePosition: remote((position) => memory.translationJobs.update(job.id, { position })),
    correctedDrafts: async () => [],
    check: async () => [],
    refresh: pause,
  };
  const notices = [];
  const session = new Session(jobNews(memory, job.id), undefined, backend, (notice) => notices.push(notice));
  const type = (text) => session.type(session.edited(session.activeId, marked(text)), Date.now());
  const targets = () => session.segments.all().map(({ target }) => target.text);
  return { job, line, session, notices, type, targets };
}

export const settle = () => vi.advanceTimersByTimeAsync(10_000);

export async function catchUp(...windows) {
  await settle();
  for (const { session } of windows) void session.outbox.follow();
  await settle();
}

/** What pre-translation stores. */
export function prefill({ memory, id }, places: number[], target: string, status = 'draft') {
  const all = memory.segments.ofJob(id);
  const filling = { target: marked(target), status, origin: 'match', match: 100, filledFrom: PRETRANSLATED };
  for (const place of places) memory.segments.save({ ...all[place], ...filling });
}

export const asidesOf = ({ asides = [] }) => asides.map(({ source, target }) => `${source}|${target.text}`);
