import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { confirmActive } from '../../../src-renderer/screens/translate/editor/state/confirming.ts';
import { joinActive, splitActive } from '../../../src-renderer/screens/translate/editor/state/recutting.ts';
import { withTarget } from '../../../src-renderer/screens/translate/editor/state/session.ts';
import { undo } from '../../../src-renderer/screens/translate/editor/state/undoing.ts';
import { marked } from '../../support/markup.ts';

import { asidesOf, catchUp, open, prefill, settle } from './line.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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

describe('a draft that is confirmed before it was saved', () => {
  function confirmTyped() {
    const opened = open();
    opened.type('Ouvrez.');
    confirmActive(opened.session, 'confirmed');
    return opened;
  }

  test('travels with its confirmation', async () => {
    const { job, line } = confirmTyped();
    await vi.advanceTimersByTimeAsync(15);
    expect(job.rows()[0]).toBe('Open it.|Ouvrez.|confirmed');
    await settle();
    expect(line.saves).toBe(0);
  });

  test('is confirmed once, and is no rival to itself, if the answer is lost', async () => {
    const { job, line, session } = confirmTyped();
    line.losesAnswers = true;
    await settle();
    line.losesAnswers = false;
    await settle();
    expect([job.rows()[0], asidesOf(job.segments()[0])]).toEqual(['Open it.|Ouvrez.|confirmed', []]);
    expect([job.memory.examples.count(), session.learning, session.outbox.isEmpty]).toEqual([1, 0, true]);
  });

  test('is still saved if the memory refuses the confirmation', async () => {
    const { job, session, type, notices } = open();
    const { confirm } = session.backend;
    session.backend.confirm = (confirmation) => confirm({ ...confirmation, seen: undefined, target: marked(' ') });
    type('Ouvrez.');
    confirmActive(session, 'confirmed');
    await vi.advanceTimersByTimeAsync(15);
    expect(job.rows()[0]).toBe('Open it.||untranslated');
    await settle();
    expect(job.rows()[0]).toBe('Open it.|Ouvrez.|draft');
    expect(notices.at(-1).message).toMatch(/kept as a draft/);
  });
});

test("suggestions go by a confirmation's version until the screen has caught up with the last one", async () => {
  const { session, type } = open();
  const { confirm } = session.backend;
  const refreshes = [];
  session.backend.confirm = async (confirmation) => ({
    ...(await confirm(confirmation)),
    version: `v${refreshes.length}`,
  });
  session.backend.refresh = () => new Promise((resolve) => refreshes.push(resolve));
  for (const text of ['Ouvrez.', 'Ouvre.']) {
    type(text);
    confirmActive(session, 'confirmed');
    await settle();
  }
  const seen = [];
  for (const refreshed of refreshes) {
    seen.push(session.taught);
    refreshed();
    await settle();
  }
  expect([...seen, session.taught]).toEqual(['v1', 'v1', undefined]);
});

test('a fault that has been mended by the time its check comes back is not told of', async () => {
  const { session, notices, type } = open();
  session.backend.check = async () => [{ check: 'numbers', key: '6', message: 'It is wrong.', source: [], target: [] }];
  type('Ouvrez 6.');
  confirmActive(session, 'confirmed');
  type('Ouvrez.');
  await settle();
  expect(session.warned.size).toBe(0);
  expect(notices.filter(({ message }) => message.includes('It is wrong.'))).toEqual([]);
});

test('a page that goes right after a confirmation leaves its place behind', async () => {
  const { job, session, type } = open();
  type('Ouvrez.');
  confirmActive(session, 'confirmed');
  session.activate(job.idAt(1));
  session.outbox.lastPost();
  await vi.advanceTimersByTimeAsync(15);
  expect(job.memory.translationJobs.get(job.id).position).toBe(job.idAt(1));
});
