import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { removeDocument } from '../../../src-main/workbench/jobs.ts';
import { joinSegments, splitSegment } from '../../../src-main/workbench/recutting.ts';
import { confirmActive } from '../../../src-renderer/screens/translate/editor/state/confirming.ts';
import { undo } from '../../../src-renderer/screens/translate/editor/state/undoing.ts';
import { marked } from '../../support/markup.ts';
import { jobOf } from '../../workbench/support.ts';

import { asidesOf, catchUp, open, settle } from './line.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
