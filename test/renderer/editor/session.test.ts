import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { confirmSegment } from '../../../src-main/workbench/confirm.ts';
import { checkExport } from '../../../src-main/workbench/export-check.ts';
import { jobNews } from '../../../src-main/workbench/segments.ts';
import { Unreachable } from '../../../src-renderer/api/client.ts';
import { sendAgain } from '../../../src-renderer/drafts/unsent.ts';
import { confirmActive, nextToDo } from '../../../src-renderer/screens/translate/editor/state/confirming.ts';
import { joinActive, splitActive } from '../../../src-renderer/screens/translate/editor/state/recutting.ts';
import { redo, undo } from '../../../src-renderer/screens/translate/editor/state/undoing.ts';
import { newMemory } from '../../store/support.ts';
import { marked } from '../../support/markup.ts';
import { jobOf } from '../../workbench/support.ts';

import { asidesOf, catchUp, open, prefill, rows, settle, TEXT } from './line.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('keystrokes are gathered into one save, and undone a word at a time', async () => {
  const { job, line, session, type, targets } = open();
  for (const text of ['O', 'Ou', 'Ou ', 'Ou l', 'Ou le']) type(text);
  await settle();
  expect([line.saves, job.rows()[0]]).toEqual([1, 'Open it.|Ou le|draft']);
  undo(session);
  expect(targets()[0]).toBe('Ou');
  undo(session);
  await settle();
  expect(job.rows()[0]).toBe('Open it.||untranslated');
});

test('what could not be saved is shown as such, and sent in order when the server is back', async () => {
  const { job, line, session, type } = open();
  line.isCut = true;
  type('Ouvrez.');
  confirmActive(session, 'confirmed');
  session.activate(nextToDo(session, true));
  type('Attendez');
  await settle();
  expect(session.outbox.error).toBeInstanceOf(Unreachable);
  line.isCut = false;
  await settle();
  expect(session.outbox.error).toBeUndefined();
  expect(job.rows().slice(0, 2)).toEqual(['Open it.|Ouvrez.|confirmed', 'Wait a bit.|Attendez|draft']);
  expect(job.memory.translationJobs.get(job.id).position).toBe(job.idAt(1));
});

test('a save whose answer was lost is no rival to what is typed after it', async () => {
  const { job, line, type } = open();
  line.losesAnswers = true;
  type('Ouv');
  await settle();
  type('Fermez.');
  line.losesAnswers = false;
  await settle();
  expect([job.rows()[0], asidesOf(job.segments()[0])]).toEqual(['Open it.|Fermez.|draft', []]);
});

test('a save that is refused for another cause is kept, and tried again', async () => {
  const { job, session, type } = open();
  const { save } = session.backend;
  session.backend.save = () => Promise.reject(new Error('The disk is full.'));
  type('Ouvrez.');
  await settle();
  expect(session.outbox.error.message).toBe('The disk is full.');
  session.backend.save = save;
  await settle();
  expect(job.rows()[0]).toBe('Open it.|Ouvrez.|draft');
});

test('the page may go while a few drafts wait, but not a confirmation, a great many drafts or a failed save', async () => {
  const { line, session, type } = open();
  type('Ouvrez.');
  expect(session.outbox.fitsLastPost).toBe(true);
  confirmActive(session, 'confirmed');
  expect(session.outbox.fitsLastPost).toBe(false);
  await settle();
  type('é'.repeat(40_000));
  expect(session.outbox.fitsLastPost).toBe(false);
  line.isCut = true;
  type('Ouvrez-le.');
  await settle();
  expect(session.outbox.fitsLastPost).toBe(false);
});

test('a pre-translation is undone whole, and does not overwrite what is typed meanwhile', async () => {
  const { job, session, type, targets } = open();
  prefill(job, [1, 2], 'auto');
  await catchUp({ session });
  prefill(job, [0, 3, 4], 'auto');
  void session.follower.takePretranslation();
  await vi.advanceTimersByTimeAsync(5);
  type('mine');
  await settle();
  expect(targets()).toEqual(['mine', 'auto', 'auto', 'auto', 'auto']);
  undo(session);
  expect(targets()).toEqual(['mine', '', '', '', '']);
});

test('whatever is done, however fast and with whatever outages, the file ends up as the screen, and undo as the start', async () => {
  const memory = newMemory();
  const whole = async (work) => void (await Promise.all([work, settle()]));
  const moves = {
    type: ({ session, type }, n) => session.active.locked || type(['', 'un', 'deux mots', 'trois'][n]),
    confirm: ({ session }) => confirmActive(session, 'confirmed'),
    move: ({ session }, n) => session.step([-2, -1, 1, 2][n]),
    lock: ({ session }, n) => n > 0 || session.change([{ ...session.active, locked: !session.active.locked }]),
    undo: ({ session }) => undo(session),
    redo: ({ session }) => redo(session),
    split: ({ session }) => whole(splitActive(session, 5)),
    join: ({ session }) => whole(joinActive(session)),
    follow: ({ session }) => void session.outbox.follow(),
    wait: (_, n) => vi.advanceTimersByTimeAsync([5, 15, 200, 3000][n]),
    cut: ({ line }, n) => Object.assign(line, { isCut: n === 0 }),
  };
  const names = [...Object.keys(moves), 'type', 'type', 'confirm', 'confirm', 'wait', 'move'];
  const play = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(3)), { minLength: 25, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(play, async (played) => {
      const opened = open(jobOf({ 'a.txt': TEXT }, {}, memory));
      const { job, line, session } = opened;
      const start = rows(job.segments());
      for (const [name, n] of played) await moves[name](opened, n);
      line.isCut = false;
      await settle();
      expect(rows(job.segments())).toEqual(rows(session.segments.all()));
      expect(session.learning).toBe(0);
      expect(job.segments().flatMap(asidesOf)).toEqual([]);
      for (const _ of played) undo(session);
      await settle();
      expect(rows(job.segments())).toEqual(start);
    }),
    { numRuns: 60 },
  );
});

test.each([0, 1, 2])(
  'what a closed window left unsent gives the same job when it has been sent %i times before',
  async (times) => {
    const { job, line, session, type } = open();
    line.isCut = true;
    type('Ouvre');
    await settle();
    type('Ouvrez.');
    session.change([{ ...session.active, note: 'Polite' }]);
    confirmActive(session, 'confirmed');
    session.step(1);
    type('Attendez');
    await settle();
    const unsent = JSON.parse(JSON.stringify(session.outbox.unsent()));
    const { backend } = open(job).session;
    for (let time = 0; time <= times; time++) {
      const sending = sendAgain(backend, unsent);
      await settle();
      expect(await sending).toEqual([]);
    }
    expect(jobNews(job.memory, job.id).changed.slice(0, 2)).toMatchObject([
      { target: { text: 'Ouvrez.' }, status: 'confirmed', note: 'Polite' },
      { target: { text: 'Attendez' }, status: 'draft' },
    ]);
    expect(jobNews(job.memory, job.id).changed.flatMap(asidesOf)).toEqual([]);
    expect(job.memory.examples.count()).toBe(1);
  },
);

test('a slip that is rubbed out, or the same match put in again, leaves a signed-off segment as it was', async () => {
  const job = jobOf({ 'a.txt': TEXT });
  prefill(job, [0], 'Ouvrez.', 'reviewed');
  const { session, type } = open(job);
  const [first, second] = session.segments.ids;
  type('Ouvrez.x');
  session.activate(second);
  type('Attendez');
  await settle();
  expect(job.rows()[0]).toBe('Open it.|Ouvrez.x|draft');
  session.activate(first);
  type('Ouvrez.');
  session.fill(marked('Ouvrez.'), { origin: 'machine' });
  confirmActive(session, 'confirmed');
  await settle();
  expect(job.memory.segments.get(job.id, first)).toMatchObject({ status: 'reviewed', origin: 'match', match: 100 });

  session.change([{ ...session.active, status: 'draft' }]);
  for (const text of ['Ouvrez.x', 'Ouvrez.']) type(text);
  expect(session.active.status).toBe('draft');
});

test('rubbing out a slip that another window has confirmed takes it out of the memory', async () => {
  const one = open();
  one.type('Ouvrez.');
  confirmActive(one.session, 'confirmed');
  one.type('Ouvrez.x');
  await settle();
  confirmSegment(one.job.memory, one.job.id, one.session.activeId, { status: 'confirmed' });
  one.type('Ouvrez.');
  await settle();
  expect(one.job.rows()[0]).toBe('Open it.|Ouvrez.|confirmed');
  expect(Array.from(one.job.memory.examples.texts(), ({ target }) => target.text)).toEqual(['Ouvrez.']);
});

test('the check before an export names a translation that was set aside', async () => {
  const one = open(jobOf({ 'a.txt': 'Open it.\n' }));
  const other = open(one.job);
  one.type('Ouvrez.');
  await settle();
  other.type('Ouvre.');
  await settle();
  expect(checkExport(one.job.memory, one.job.id).findings).toMatchObject([
    { kind: 'aside', number: 1, message: 'Ouvrez.' },
  ]);
});
