import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import {
  canAccept,
  type Decision,
  type DecisionOrder,
  type DecisionReport,
  MAX_DECISIONS,
  type ReviewFinding,
  type ReviewReport,
} from '../../../../src-shared/review.ts';
import { Unreachable } from '../../../api/client.ts';
import { useReviewFindings, useReviewRequests } from '../../../api/revisions.ts';
import { countOf } from '../../../text/format.ts';
import { useEditor } from '../editor/context.ts';
import { undo } from '../editor/state/undoing.ts';

export interface Review {
  /** With the decisions that are still on their way. Absent until they have been fetched. */
  findings?: ReviewFinding[];
  error: Error | null;
  /** The place of the finding in hand. */
  cursor: number;
  moveTo(cursor: number): void;
  /** The undecided findings that have no fault. */
  sound: ReviewFinding[];
  /** Decides the finding in hand, and goes on to the next that is undecided. */
  decide(decision: Decision): void;
  acceptSound(): void;
  /** Takes back the last decision that was made here. */
  undo(): void;
  takeBack(file: File): void;
  isReading: boolean;
  report?: ReviewReport;
}

const isOpen = ({ decision }: ReviewFinding): boolean => decision === 'undecided';

type Outcome = Omit<DecisionReport, 'repetitions'>;

const noOutcome = (): Outcome => ({ done: [], restored: {} });

/** Decisions go through the editor's outbox, so they follow its drafts, and each is a step of its history. */
export function useReview(): Review {
  const { job, session } = useEditor();
  const { data, error, isFetchedAfterMount } = useReviewFindings(job.id);
  const requests = useReviewRequests(job.id);
  const [ahead, setAhead] = useState(new Map<number, Decision>());
  const [chosen, setChosen] = useState<number>();
  const counts = useRef({ underWay: 0, steps: 0 }).current;
  const findings = isFetchedAfterMount
    ? data?.map((one) => (ahead.has(one.id) ? { ...one, decision: ahead.get(one.id) as Decision } : one))
    : undefined;
  const cursor = chosen ?? Math.max(0, findings?.findIndex(isOpen) ?? 0);
  const reading = useMutation({
    mutationFn: requests.takeBack,
    async onSuccess() {
      await requests.refresh();
      setChosen(undefined);
    },
  });

  /** The orders are made when their turn comes. The outcome is filled as they are taken. */
  function send(ordersOf: () => DecisionOrder[], { done, restored }: Outcome, verb?: 'Undid' | 'Redid'): void {
    counts.underWay++;
    let [orders, sent, repetitions]: [DecisionOrder[] | undefined, number, number] = [undefined, 0, 0];
    session.outbox.run(async () => {
      orders ??= ordersOf();
      try {
        for (; sent < orders.length; sent += MAX_DECISIONS) {
          const report = await requests.decide(orders.slice(sent, sent + MAX_DECISIONS));
          done.push(...report.done);
          Object.assign(restored, report.restored);
          repetitions += report.repetitions;
        }
        const passed = orders.length - done.length;
        if (passed > 0)
          session.notify({
            message: `Nothing was done for ${countOf(passed, 'finding')}, since the job has changed there.`,
          });
        else if (verb)
          session.notify({ message: `${verb} the decision on ${countOf(done.length, 'finding')} of the review.` });
        else if (repetitions > 0)
          session.notify({ message: `The edit also went into ${countOf(repetitions, 'repetition')}.` });
      } catch (failure) {
        if (failure instanceof Unreachable) throw failure;
        session.notify({ message: (failure as Error).message });
      }
      if (--counts.underWay > 0) return;
      await Promise.all([requests.refresh(), session.backend.refresh()]);
      if (counts.underWay === 0) setAhead(new Map());
    });
    void session.outbox.follow();
  }

  function record(chosen: ReviewFinding[], decision: Decision): void {
    const outcome = noOutcome();
    const { done, restored } = outcome;
    const ordersFor = (decision: Decision, ids?: Set<number>): DecisionOrder[] =>
      chosen.flatMap(({ id, faults, segment }) => {
        const over = restored[id] ?? (faults.length > 0 ? segment?.target : undefined);
        return ids?.has(id) === false ? [] : { id, decision, over };
      });
    const [earlier, place] = [chosen[0].decision, cursor];
    const show = (shown: Decision): void =>
      setAhead((now) => new Map([...now, ...chosen.map(({ id }) => [id, shown] as const)]));
    show(decision);
    send(() => ordersFor(decision), outcome);
    counts.steps++;
    session.history.record({
      before: [],
      after: [],
      perform(isUndo) {
        setChosen(place);
        show(isUndo ? earlier : decision);
        if (isUndo) send(() => ordersFor(earlier, new Set(done)).reverse(), noOutcome(), 'Undid');
        else send(() => ordersFor(decision, new Set(done)), noOutcome(), 'Redid');
      },
    });
  }

  const sound = findings?.filter((one) => isOpen(one) && one.faults.length === 0 && canAccept(one)) ?? [];
  return {
    findings,
    error: reading.error ?? error,
    cursor,
    moveTo: (place) => setChosen(Math.max(0, Math.min((findings?.length ?? 1) - 1, place))),
    sound,
    decide(decision) {
      const finding = findings?.[cursor];
      if (!findings || !finding || isOpen(finding) === (decision === 'undecided')) return;
      if (decision === 'accepted' && !canAccept(finding)) return;
      record([finding], decision);
      const next = findings.findIndex((one, place) => place > cursor && isOpen(one));
      const first = findings.findIndex((one) => one !== finding && isOpen(one));
      setChosen(decision === 'undecided' ? cursor : ([next, first].find((place) => place >= 0) ?? cursor));
    },
    acceptSound() {
      if (sound.length === 0) return;
      record(sound, 'accepted');
      setChosen(undefined);
    },
    undo() {
      if (counts.steps === 0) return;
      counts.steps--;
      undo(session);
    },
    takeBack: reading.mutate,
    isReading: reading.isPending,
    report: reading.data,
  };
}
