import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PRETRANSLATED } from '../../../src-main/store/segment-rows.ts';
import { confirmSegment } from '../../../src-main/workbench/confirm.ts';
import { checkExport } from '../../../src-main/workbench/export-check.ts';
import { removeDocument } from '../../../src-main/workbench/jobs.ts';
import { joinSegments, splitSegment } from '../../../src-main/workbench/recutting.ts';
import { jobNews, saveSegments } from '../../../src-main/workbench/segments.ts';
import { Unreachable } from '../../../src-renderer/api/client.ts';
import { sendAgain } from '../../../src-renderer/drafts/unsent.ts';
import { confirmActive, nextToDo } from '../../../src-renderer/screens/translate/editor/state/confirming.ts';
import { joinActive, splitActive } from '../../../src-renderer/screens/translate/editor/state/recutting.ts';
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
function open(job = jobOf({ 'a.txt': TEXT })) {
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

const settle = () => vi.advanceTimersByTimeAsync(10_000);

async function catchUp(...windows) {
  await settle();
  for (const { session } of windows) void session.outbox.follow();
  await settle();
}

/** What pre-translation stores. */
function prefill({ memory, id }, places: number[], target: string, status = 'draft') {
  const all = memory.segments.ofJob(id);
  const filling = { target: marked(target), status, origin: 'match', match: 100, filledFrom: PRETRANSLATED };
  for (const place of places) memory.segments.save({ ...all[place], ...filling });
}

const asidesOf = ({ asides = [] }) => asides.map(({ source, target }) => `${source}|${target.text}`);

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

describe('in two windows', () => {
  function two() {
    const first = open();
    return [first, open(first.job)];
  }

  test("a note keeps the other's draft, and each comes to show both", async () => {
    const [a, b] = two();
    a.type('Ouvrez.');
    await settle();
    b.session.change([{ ...b.session.active, note: 'Ask' }]);
    await catchUp(a, b);
    for (const segment of [a.job.segments()[0], a.session.active, b.session.active]) {
      expect(segment).toMatchObject({ target: { text: 'Ouvrez.' }, status: 'draft', note: 'Ask' });
    }
  });

  test('the match that a visit fills in gives way to a confirmation', async () => {
    const [a, b] = two();
    a.type('Ouvrez.');
    confirmActive(a.session, 'confirmed');
    await settle();
    const stored = a.job.segments();
    b.session.offer(marked('Ouvrez.'), { origin: 'match', match: 101 });
    b.session.step(2);
    b.session.offer(marked('Ouvre.'), { origin: 'match', match: 100 });
    await catchUp(b);
    expect(a.job.segments()).toEqual(stored);
    expect(b.session.segments.all()).toEqual(stored);
  });

  test('of two translations the later stands, the other is set aside, and both windows are told', async () => {
    const [a, b] = two();
    a.type('Ouvrez.');
    a.session.change([{ ...a.session.active, note: 'Formal' }]);
    await settle();
    b.type('Ouvre.');
    b.session.change([{ ...b.session.active, note: 'Familiar' }]);
    await catchUp(a, b);
    for (const { session, notices } of [a, b]) {
      expect(session.active).toMatchObject({ target: { text: 'Ouvre.' }, note: 'Formal\nFamiliar' });
      expect(asidesOf(session.active)).toEqual(['Open it.|Ouvrez.']);
      expect(notices.at(-1).message).toMatch(/^Segment 1 was changed in two windows/);
    }
    a.session.change([{ ...a.session.active, asides: undefined }]);
    await settle();
    expect(asidesOf(a.job.segments()[0])).toEqual([]);
    undo(a.session);
    await settle();
    expect(asidesOf(a.job.segments()[0])).toEqual(['Open it.|Ouvrez.']);
  });

  test("neither a confirmation nor an undo of an outdated text touches the other's", async () => {
    const [a, b] = two();
    a.type('Ouvre');
    await catchUp(b);
    b.type('Ouvrez-le.');
    await settle();
    confirmActive(a.session, 'confirmed');
    undo(a.session);
    undo(a.session);
    await catchUp(a);
    expect([a.job.rows()[0], a.targets()[0], a.job.examples()]).toEqual([
      'Open it.|Ouvrez-le.|draft',
      'Ouvrez-le.',
      [],
    ]);
  });

  test.each([
    ['joined', 0, 'Open it. Wait a bit.', 'Open it.'],
    ['joined', 1, 'Open it. Wait a bit.', 'Wait a bit.'],
    ['split', 0, 'Open', 'Open it.'],
  ])(
    'what is confirmed for a source that was %s (%i) is set aside, and holds up nothing',
    async (how, place, now, was) => {
      const { job, session, type } = open();
      session.step(place);
      if (how === 'joined') joinSegments(job.memory, job.id, job.idAt(0));
      else splitSegment(job.memory, job.id, job.idAt(0), 5);
      type('Tapé.');
      confirmActive(session, 'confirmed');
      session.step(3 - place);
      type('Fermez.');
      await catchUp({ session });
      expect([job.rows()[0], asidesOf(job.segments()[0]), job.examples()]).toEqual([
        `${now}||untranslated`,
        [`${was}|Tapé.`],
        [],
      ]);
      expect(job.rows()).toContain('Close it.|Fermez.|draft');
      expect(session.segments.all()).toEqual(job.segments());
      expect(session.active.source.text).toBe('Close it.');
    },
  );

  test('what is typed in a document that was removed goes back to the user', async () => {
    const { job, session, notices, type } = open(jobOf({ 'a.txt': 'One.', 'b.txt': 'Two.' }));
    removeDocument(job.memory, job.id, session.active.document);
    type('Un.');
    session.step(1);
    type('Deux.');
    await settle();
    expect(notices.at(-1).message).toMatch(/removed in another window.*Un\./);
    expect([job.rows(), session.segments.all()]).toEqual([['Two.|Deux.|draft'], job.segments()]);
  });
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

describe('a correction reaches the repetitions and leaves one example', () => {
  const whole = (work) => Promise.all([work, settle()]);
  const replaceAll = ({ session }) =>
    session.change(session.segments.all().flatMap((one) => (one.target.text ? withTarget(one, marked('Ouvre.')) : [])));
  const detours = {
    'confirming a repetition as it stands': ({ session }) => {
      session.step(2);
      confirmActive(session, 'confirmed');
    },
    'a slip in a repetition that is rubbed out': ({ session, type }) => {
      session.step(2);
      for (const text of ['Ouvrez.x', 'Ouvrez.']) type(text);
      confirmActive(session, 'confirmed');
    },
    'an undone split': async ({ session }) => {
      await whole(splitActive(session, 5));
      undo(session);
    },
    'an undone split of a repetition': async ({ session }) => {
      session.step(2);
      await whole(splitActive(session, 5));
      undo(session);
    },
    'an undone join': async ({ session }) => {
      await whole(joinActive(session));
      undo(session);
    },
    'an undone Replace all': async (window) => {
      replaceAll(window);
      await settle();
      undo(window.session);
    },
    'a Replace all that is confirmed': (window) => {
      replaceAll(window);
      confirmActive(window.session, 'confirmed');
    },
    'an undone correction': async ({ session, type }) => {
      type('Ouvre.');
      confirmActive(session, 'confirmed');
      await settle();
      undo(session);
      undo(session);
    },
    'a pre-translation that confirms': ({ job }) => prefill(job, [2, 4], 'Ouvrez.', 'confirmed'),
  };

  test.each(Object.keys(detours))('after %s', async (name) => {
    const window = open();
    const { job, session, type } = window;
    type('Ouvrez.');
    confirmActive(session, 'confirmed');
    await settle();
    await detours[name](window);
    await catchUp(window);
    session.step(-Infinity);
    type('Ouvrez-le.');
    confirmActive(session, 'confirmed');
    await settle();
    expect(job.rows().filter((row) => row.startsWith('Open'))).toEqual(Array(3).fill('Open it.|Ouvrez-le.|confirmed'));
    expect(job.examples()).toEqual(['Open it.|Ouvrez-le.']);
  });
});

test('confirming a reviewed segment keeps its status, unless it was edited', async () => {
  const { job, session, type } = open();
  type('Ouvrez.');
  confirmActive(session, 'reviewed');
  confirmActive(session, 'confirmed');
  await settle();
  expect([session.active.status, job.rows()[0]]).toEqual(['reviewed', 'Open it.|Ouvrez.|reviewed']);
  type('Ouvre.');
  confirmActive(session, 'confirmed');
  await settle();
  expect(job.rows()[0]).toBe('Open it.|Ouvre.|confirmed');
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
