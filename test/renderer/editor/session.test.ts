import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { confirmSegment } from '../../../src-main/workbench/confirm.ts';
import { joinSegments, splitSegment } from '../../../src-main/workbench/recutting.ts';
import { saveSegments } from '../../../src-main/workbench/segments.ts';
import { Unreachable } from '../../../src-renderer/api/client.ts';
import { confirmActive, nextToDo } from '../../../src-renderer/screens/translate/editor/state/confirming.ts';
import { joinActive, splitActive } from '../../../src-renderer/screens/translate/editor/state/recutting.ts';
import { reload } from '../../../src-renderer/screens/translate/editor/state/reloading.ts';
import { Session, withTarget } from '../../../src-renderer/screens/translate/editor/state/session.ts';
import { redo, undo } from '../../../src-renderer/screens/translate/editor/state/undoing.ts';
import { newMemory } from '../../store/support.ts';
import { marked, notation } from '../../support/markup.ts';
import { jobOf } from '../../workbench/support.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const TEXT = 'Open it. Wait a bit.\nOpen it.\nClose it.\nOpen it.\n';

const rows = (segments) =>
  segments.map(({ id, source, target, status, locked }) =>
    [id, source.text, notation(target), status, locked].join('|'),
  );

/** A session on a real memory, over a line that takes 10 ms each way and can be cut. */
function open(memory = newMemory()) {
  const job = jobOf({ 'a.txt': TEXT }, {}, memory);
  const line = { isCut: false, saves: 0 };
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  const remote =
    (work) =>
    async (...args) => {
      await pause();
      if (line.isCut) throw new Unreachable();
      const result = structuredClone(work(...args));
      await pause();
      return result;
    };
  const backend = {
    load: remote(job.segments),
    save: remote((changes) => {
      line.saves++;
      saveSegments(memory, job.id, changes);
    }),
    confirm: remote(({ id, target, status, origin }, propagate) =>
      confirmSegment(memory, job.id, id, { target, status, origin, propagate }),
    ),
    split: remote((...args) => splitSegment(memory, job.id, ...args)),
    join: remote((id) => joinSegments(memory, job.id, id)),
    savePosition: remote((position) => memory.translationJobs.update(job.id, { position })),
    check: async () => [],
    refresh: pause,
  };
  const notices = [];
  const session = new Session(job.segments(), undefined, backend, (notice) => notices.push(notice));
  const type = (text) => session.type(withTarget(session.active, marked(text)), Date.now());
  const targets = () => session.segments.all().map(({ target }) => target.text);
  return { job, line, session, notices, type, targets };
}

const settle = () => vi.advanceTimersByTimeAsync(10_000);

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

test.each(['typed', 'confirmed'])(
  'what is %s in a segment that another window has joined is shown, and holds up nothing',
  async (how) => {
    const { job, session, notices, type } = open();
    session.step(1);
    joinSegments(job.memory, job.id, job.idAt(0));
    type('Attendez.');
    if (how === 'confirmed') confirmActive(session, 'confirmed');
    session.step(2);
    type('Fermez.');
    await settle();
    expect(session.outbox.isEmpty).toBe(true);
    expect(notices.at(-1).message).toMatch(/another window.*Attendez\./);
    expect(job.rows()).toContain('Close it.|Fermez.|draft');
    expect(rows(session.segments.all())).toEqual(rows(job.segments()));
  },
);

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

test.each([
  ['numbers', 'grave', ['Segment 1: It is wrong.']],
  ['spaces', 'mild', []],
  ['spelling', undefined, []],
])(
  'confirming with a fault of %s marks the row as %s, and tells only of a grave one',
  async (check, severity, told) => {
    const { session, notices, type } = open();
    session.backend.check = async () => [{ check, key: check, message: 'It is wrong.', source: [], target: [] }];
    type('Ouvrez.');
    confirmActive(session, 'confirmed');
    await settle();
    expect(session.warned.get(session.activeId)).toBe(severity);
    expect(notices.map(({ message }) => message).filter((message) => message.startsWith('Segment'))).toEqual(told);
  },
);

test('a confirmation that is refused stays a draft, and says why', async () => {
  const { job, session, notices, type } = open();
  session.backend.confirm = () => Promise.reject(new Error('The collection is read-only.'));
  type('Ouvrez.');
  confirmActive(session, 'confirmed');
  await settle();
  expect([session.active.status, job.rows()[0]]).toEqual(['draft', 'Open it.|Ouvrez.|draft']);
  expect(notices.at(-1).message).toBe('Segment 1 is kept as a draft. The collection is read-only.');
});

test('the notice undoes a propagation alone, and spares a repetition that was edited since', async () => {
  const { job, session, notices, type, targets } = open();
  type('Ouvrez.');
  confirmActive(session, 'confirmed');
  await settle();
  expect(notices.at(-1).message).toContain('2 repetitions');
  session.activate(job.idAt(4));
  type('Ouvre.');
  notices.at(-1).action.run();
  expect(targets()).toEqual(['Ouvrez.', '', '', '', 'Ouvre.']);
});

test('undoing back to an earlier confirmation puts that into the memory again', async () => {
  const { job, session, type } = open();
  for (const text of ['Ouvrez.', 'Fermez.']) {
    type(text);
    confirmActive(session, 'confirmed');
    await settle();
  }
  expect(job.examples()).toEqual(['Open it.|Fermez.']);
  undo(session);
  undo(session);
  await settle();
  expect(job.examples()).toEqual(['Open it.|Ouvrez.']);
});

test('a change made by the server can be undone, and does not overwrite what is typed meanwhile', async () => {
  const { job, session, type, targets } = open();
  const filled = job.segments().map(({ id }) => ({ id, target: marked('auto'), status: 'draft' }));
  saveSegments(job.memory, job.id, filled);
  void reload(session, 'the pre-translation');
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
    wait: (_, n) => vi.advanceTimersByTimeAsync([5, 15, 200, 3000][n]),
    cut: ({ line }, n) => Object.assign(line, { isCut: n === 0 }),
  };
  const names = [...Object.keys(moves), 'type', 'type', 'confirm', 'confirm', 'wait', 'move'];
  const play = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(3)), { minLength: 25, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(play, async (played) => {
      const opened = open(memory);
      const { job, line, session } = opened;
      const start = rows(job.segments());
      for (const [name, n] of played) await moves[name](opened, n);
      line.isCut = false;
      await settle();
      expect(rows(job.segments())).toEqual(rows(session.segments.all()));
      expect(session.learning).toBe(0);
      for (const _ of played) undo(session);
      await settle();
      expect(rows(job.segments())).toEqual(start);
    }),
    { numRuns: 60 },
  );
});
