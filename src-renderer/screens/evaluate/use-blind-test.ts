import { useState } from 'react';
import type { Run } from '../../../src-shared/evaluation.ts';
import { judgementsOf } from '../../../src-shared/judging.ts';
import { useJudge } from '../../api/runs.ts';

/** A segment with two translations, in the order in which they are shown. */
export interface Question {
  number: number;
  source: string;
  sides: { engine: string; text: string }[];
}

/** The segments that the two translate differently and that have not been judged, in a random order and on random sides. */
function questionsOf({ segments, judgements }: Run, pair: [string, string]): Question[] {
  const judged = new Set(judgementsOf(judgements, pair).map(({ number }) => number));
  return segments
    .flatMap(({ number, source, translations }) => {
      const sides = translations.filter(({ engine }) => pair.includes(engine));
      if (judged.has(number) || sides[0].text === sides[1].text) return [];
      return { number, source, sides: Math.random() < 0.5 ? sides : sides.toReversed(), order: Math.random() };
    })
    .sort((a, b) => a.order - b.order);
}

interface BlindTest {
  /** Absent once all have been answered. */
  question?: Question;
  answered: number;
  total: number;
  /** How many were judged before these questions. */
  earlier: number;
  isSaving: boolean;
  error: Error | null;
  /** Takes the better side, or nothing for a tie. */
  answer(side?: number): void;
  goBack(): void;
}

export function useBlindTest(run: Run, engines: [string, string]): BlindTest {
  const [questions] = useState(() => questionsOf(run, engines));
  const [earlier] = useState(() => judgementsOf(run.judgements, engines).length);
  const [answered, setAnswered] = useState(0);
  const judging = useJudge(run.id);
  const [error, setError] = useState<Error | null>(null);
  /** A question whose answer was not stored is asked again. */
  function send(at: number, winner: string | null | undefined, next: number): void {
    setError(null);
    setAnswered(next);
    judging.mutateAsync({ number: questions[at].number, engines, winner }).catch((cause) => {
      setError(cause);
      setAnswered((now) => Math.min(now, at));
    });
  }
  return {
    question: questions[answered],
    answered,
    total: questions.length,
    earlier,
    isSaving: judging.isPending,
    error,
    answer(side) {
      const question = questions[answered];
      if (question) send(answered, side === undefined ? null : question.sides[side].engine, answered + 1);
    },
    goBack() {
      if (answered > 0) send(answered - 1, undefined, answered - 1);
    },
  };
}
