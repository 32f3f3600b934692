import { deepStrictEqual, ok } from 'node:assert';
import fc from 'fast-check';
import type { StoredSegment } from '../../src-main/store/segment-rows.ts';
import { Finder } from '../../src-renderer/screens/translate/editor/find/finder.ts';
import { planReplacing } from '../../src-renderer/screens/translate/editor/find/replacing.ts';
import { confirmActive } from '../../src-renderer/screens/translate/editor/state/confirming.ts';
import { joinActive, splitActive } from '../../src-renderer/screens/translate/editor/state/recutting.ts';
import { type Session, withTarget } from '../../src-renderer/screens/translate/editor/state/session.ts';
import { redo, undo } from '../../src-renderer/screens/translate/editor/state/undoing.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { JobSegment } from '../../src-shared/translation-job.ts';
import { Desk } from './desk.ts';
import { JobModel, MATCHES, type Row, WindowModel } from './model.ts';

interface Model {
  job: JobModel;
  windows: WindowModel[];
  steps: number;
}

/** One window at one of its rows, in the model and for real. */
interface Hand {
  model: Model;
  desk: Desk;
  side: number;
  window: WindowModel;
  session: Session;
  row: Row;
  /** No other step has it, so no text comes back except by an undo. */
  word: string;
  /** In milliseconds, long after the last step. */
  time: number;
}

type Move = (hand: Hand) => unknown;

function typeIn({ window, session, row, time }: Hand, text: string): void {
  if (row.locked || row.target === text) return;
  window.type([[row, text]]);
  session.type(withTarget(session.active, plainSegment(text)), time);
}

function confirm({ window, session, row }: Hand, status: 'confirmed' | 'reviewed'): void {
  window.confirm(window.find(row) as Row, status);
  confirmActive(session, status);
}

async function pretranslate({ model, desk }: Hand, status: 'draft' | 'confirmed'): Promise<void> {
  const before = model.job.all;
  model.job.pretranslate(status);
  for (const session of desk.windows) await session.outbox.follow();
  await desk.pretranslate({ min: 100, confirm: status === 'confirmed' ? 100 : undefined });
  for (const window of model.windows) window.takePretranslation(before);
  for (const session of desk.windows) await session.follower.takePretranslation();
}

/** The windows are not told, and find out as they do of each other's work. */
function revise({ model: { job }, desk, row: seen, word }: Hand): (() => void)[] {
  const row = job.covering(seen);
  const text = `Un mot ${word}.`;
  return row.locked ? [] : [desk.revise(job.all.indexOf(row) + 1, text), job.revise(row, text)];
}

/** After a change of version, the windows have nothing to undo. */
async function takeVersion({ model, desk }: Hand, turn: number): Promise<void> {
  model.job.takeVersion(turn, desk.memory.segments.ofJob(desk.job)[0].id);
  model.windows = model.windows.map(() => new WindowModel(model.job));
  for (const session of desk.windows) await session.outbox.follow();
}

/** Each with how often it is drawn. */
const MOVES: Record<string, [weight: number, move: Move]> = {
  type: [10, (hand) => typeIn(hand, `Un mot ${hand.word}.`)],
  clear: [2, (hand) => typeIn(hand, '')],
  confirm: [10, (hand) => confirm(hand, 'confirmed')],
  review: [2, (hand) => confirm(hand, 'reviewed')],
  correct: [
    12,
    (hand) => {
      typeIn(hand, `Un mot ${hand.word}.`);
      confirm(hand, 'confirmed');
    },
  ],
  visit: [
    4,
    ({ window, session, row }) => {
      const match = MATCHES[row.source];
      window.visit(row);
      if (match) session.offer(plainSegment(match), { origin: 'match', match: 100 });
    },
  ],
  attachOrDetach: [1, ({ desk }) => desk.switchReference()],
  annotate: [
    3,
    ({ window, session, row, word }) => {
      window.annotate(row, `(${word})`);
      session.change([{ ...session.active, note: `(${word})` }]);
    },
  ],
  lock: [
    2,
    ({ window, session, row }) => {
      window.lock(row);
      session.change([{ ...session.active, locked: !session.active.locked }]);
    },
  ],
  split: [
    4,
    ({ window, session, row }) => {
      window.split(row);
      return splitActive(session, row.source.indexOf(' ') + 1);
    },
  ],
  join: [
    6,
    ({ window, session, row }) => {
      window.join(row);
      return joinActive(session);
    },
  ],
  replace: [
    4,
    ({ window, session, word }) => {
      const rows = window.all.filter(({ target, locked }) => target.includes('mot') && !locked);
      window.type(rows.map((row) => [row, row.target.replaceAll('mot', `mot ${word}`)]));
      const finder = new Finder({ source: 'en', target: 'fr' });
      finder.update(
        session.segments.all().map(({ id, source, target }) => ({ id, source: source.text, target: target.text })),
        [],
      );
      const options = { matchesCase: true, wholeWords: false, isPattern: false };
      const hits = finder.find({ ...options, text: 'mot', sides: ['target'], replacement: `mot ${word}` });
      const { after } = planReplacing(session, session.segments.ids, hits);
      if (after.length > 0) session.change(after);
    },
  ],
  pretranslate: [1, (hand) => pretranslate(hand, 'draft')],
  pretranslateAndConfirm: [1, (hand) => pretranslate(hand, 'confirmed')],
  revise: [3, revise],
  reviseAndUndo: [
    3,
    (hand) => {
      for (const undo of revise(hand)) undo();
    },
  ],
  moveParagraphs: [
    1,
    (hand) => {
      const { paragraphs } = hand.model.job;
      hand.desk.update([...paragraphs.slice(-1), ...paragraphs.slice(0, -1)]);
      return takeVersion(hand, 1);
    },
  ],
  updateAndUndo: [
    1,
    (hand) => {
      hand.desk.update(hand.model.job.paragraphs.with(hand.row.unit, ['Wait there.', 'Go home.']))();
      return takeVersion(hand, 0);
    },
  ],
  undo: [
    18,
    ({ window, session }) => {
      window.undo();
      undo(session);
    },
  ],
  redo: [
    6,
    ({ window, session }) => {
      window.redo();
      redo(session);
    },
  ],
  look: [
    12,
    async ({ window, session, desk }) => {
      window.look();
      await session.outbox.follow();
      deepStrictEqual(session.segments.all().map(rowOf), desk.memory.segments.ofJob(desk.job).map(rowOf));
    },
  ],
  reopenWindow: [
    1,
    async ({ model, desk, side, session }) => {
      await session.outbox.flush();
      model.windows[side] = new WindowModel(model.job);
      desk.windows[side] = await desk.openWindow();
    },
  ],
  correctAcrossRestart: [
    1,
    async (hand) => {
      await hand.session.outbox.flush();
      await hand.desk.stop();
      MOVES.correct[1](hand);
      await hand.session.outbox.flush();
      await hand.desk.start();
    },
  ],
};

function rowOf({ id, unit, start, source, target, status, origin, locked, note, asides = [] }: JobSegment): Row {
  const texts = {
    source: source.text,
    target: target.text,
    asides: asides.map((aside) => `${aside.source}|${aside.target.text}`),
  };
  return { id, unit, start, status, origin, locked, note, ...texts };
}

function storedRowOf(segment: StoredSegment): Row {
  const { filledFrom } = segment;
  return { ...rowOf(segment), follows: filledFrom === undefined || filledFrom > 0 ? filledFrom : 'any' };
}

function requireEqual({ job, windows }: Model, desk: Desk): void {
  deepStrictEqual(desk.memory.segments.ofJob(desk.job).map(storedRowOf), job.all);
  deepStrictEqual(desk.examples, job.examples);
  const onScreen = ({ id, source, target, status, locked, note }: Row): unknown => [
    id,
    source,
    target,
    status,
    locked,
    note,
  ];
  deepStrictEqual(
    desk.windows.map(({ segments }) => segments.all().map(rowOf).map(onScreen)),
    windows.map(({ all }) => all.map(onScreen)),
  );
}

function command(name: string, side: number, place: number): fc.AsyncCommand<Model, Desk> {
  return {
    check: () => true,
    toString: () => `${name} ${'AB'[side]}${place}`,
    async run(model, desk) {
      const [window, session] = [model.windows[side], desk.windows[side]];
      const row = window.all[place % window.all.length];
      const step = ++model.steps;
      session.activate(row.id);
      await MOVES[name][1]({ model, desk, side, window, session, row, word: `w${step}`, time: step * 60_000 });
      for (const { outbox } of desk.windows) ok(await outbox.flush(), outbox.error);
      requireEqual(model, desk);
    },
  };
}

/**
 * Plays random sequences of work on a job, and compares the job, the memory and both windows with the model after every
 * step. A difference is thrown, with the shortest sequence found that shows it. Gives how often each move was played.
 */
export async function playEditing({
  seed,
  runs,
  length,
}: {
  seed: number;
  runs: number;
  length: number;
}): Promise<Map<string, number>> {
  const played = new Map<string, number>();
  const names = Object.entries(MOVES).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  // One window does most of the work, so that long chains of undo come about.
  const moves = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.constantFrom(0, 0, 1), fc.nat(7)));
  const sequences = fc.commands([moves.map((move) => command(...move))], { maxCommands: length, size: 'max' });
  const desk = new Desk();
  try {
    await desk.start();
    const property = fc.asyncProperty(sequences, async (commands) => {
      await desk.startJob();
      const job = new JobModel(desk.windows[0].segments.ids[0]);
      const model = { job, windows: [new WindowModel(job), new WindowModel(job)], steps: 0 };
      await fc.asyncModelRun(() => ({ model, real: desk }), commands);
      for (const [name] of Array.from(commands, (one) => `${one}`.split(' ')))
        played.set(name, (played.get(name) ?? 0) + 1);
    });
    await fc.assert(property, { seed, numRuns: runs, includeErrorInReport: true });
  } finally {
    await desk.remove();
  }
  return played;
}

export const MOVE_NAMES = Object.keys(MOVES);
