import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Run } from '../../../src-shared/evaluation.ts';
import { tally } from '../../../src-shared/judging.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { facing } from '../../../src-shared/view.ts';
import { useMemory } from '../../api/memory.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Failure } from '../../components/feedback.tsx';
import { SelectField } from '../../components/fields.tsx';
import { SegmentText } from '../../components/segment-text.tsx';
import { differingRanges } from '../../text/diff.ts';
import { engineLabel } from '../../text/engines.ts';
import { countOf, formatNumber } from '../../text/format.ts';
import { useBlindTest } from './use-blind-test.ts';

type Pair = [string, string];

/** Chooses two of a run's engines, has their translations judged without their names, and gives the win rate. */
export function JudgingDialog({ run, onClose }: { run: Run; onClose(): void }): ReactElement {
  const names = run.engines.map(({ engine }) => engine);
  const [pair, setPair] = useState<Pair>(run.judgements.at(-1)?.engines ?? (names.slice(-2) as Pair));
  const [isJudging, setJudging] = useState(false);
  if (isJudging) return <Questions run={run} pair={pair} onClose={() => setJudging(false)} />;
  const options = names.map((value) => ({ value, label: engineLabel(value) }));
  const choose = (side: number, engine: string): void =>
    setPair((pair.includes(engine) && pair[side] !== engine ? pair.toReversed() : pair.with(side, engine)) as Pair);
  const actions = (
    <>
      <Button onPress={onClose}>Done</Button>
      <Button variant="primary" autoFocus onPress={() => setJudging(true)}>
        Judge
      </Button>
    </>
  );
  return (
    <Dialog title="Blind judging" onClose={onClose} actions={actions}>
      <p className="muted">You pick the better of two translations, and are not told whose they are.</p>
      <div className="field-pair">
        <SelectField label="Engine" options={options} value={pair[0]} onChange={(engine) => choose(0, engine)} />
        <SelectField label="Against" options={options} value={pair[1]} onChange={(engine) => choose(1, engine)} />
      </div>
      <p role="status">{verdictOf(run, pair)}</p>
    </Dialog>
  );
}

function verdictOf({ judgements }: Run, [engine, rival]: Pair): string {
  const { wins, losses, ties, rate } = tally(judgements, engine, rival);
  if (!rate) return ties > 0 ? `So far only ${countOf(ties, 'tie')}.` : 'These two have not been judged yet.';
  const [value, low, high] = [rate.value, rate.low, rate.high].map((percent) => formatNumber(percent));
  const better = rate.low > 50 ? engine : rate.high < 50 ? rival : undefined;
  return [
    `${engineLabel(engine)} won ${wins} of ${wins + losses}, besides ${countOf(ties, 'tie')}:`,
    `${value}%, with a 95% interval of ${low} to ${high}%.`,
    better ? `You prefer ${engineLabel(better)}.` : 'That is too close to call.',
  ].join(' ');
}

const SIDE_KEYS = ['←', '→'];

function Questions({ run, pair, onClose }: { run: Run; pair: Pair; onClose(): void }): ReactElement {
  const languages = facing(run.direction, useMemory().languages);
  const { question, answered, earlier, total, error, isSaving, answer, goBack } = useBlindTest(run, pair);
  const area = useRef<HTMLElement>(null);
  // A button that was clicked may be gone or disabled after the answer, and would take the keys with it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new question takes the focus.
  useEffect(() => area.current?.focus(), [question]);
  function onKeyDown(event: KeyboardEvent): void {
    const actions = {
      ArrowLeft: () => answer(0),
      ArrowRight: () => answer(1),
      ArrowDown: () => answer(),
      Backspace: goBack,
    };
    if (!(event.key in actions) || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key as keyof typeof actions]();
  }
  const actions = (
    <>
      <span className="caption grow" role="status">
        {formatNumber(earlier + answered)} of {formatNumber(earlier + total)} judged
      </span>
      <Button variant="primary" isPending={isSaving} onPress={onClose}>
        Show the result
      </Button>
    </>
  );
  return (
    <Dialog title="Which is better?" isWide onClose={onClose} actions={actions}>
      <section ref={area} className="blind stack" tabIndex={-1} aria-label="Translations" onKeyDown={onKeyDown}>
        {question ? (
          <>
            <SegmentText segment={plainSegment(question.source)} lang={languages.source} />
            <div className="field-pair" dir="ltr">
              {question.sides.map(({ text }, side) => (
                <button key={SIDE_KEYS[side]} type="button" className="blind-side" onClick={() => answer(side)}>
                  <SegmentText
                    segment={plainSegment(text)}
                    marks={{ differs: differingRanges(text, [question.sides[1 - side].text]) }}
                    lang={languages.target}
                  />
                  <kbd>{SIDE_KEYS[side]}</kbd>
                </button>
              ))}
            </div>
          </>
        ) : (
          <p>You have judged every segment in which the two differ.</p>
        )}
        <div className="row">
          <Button isDisabled={!question} preventFocusOnPress onPress={() => answer()}>
            Neither is better <kbd>↓</kbd>
          </Button>
          <Button variant="quiet" isDisabled={answered === 0} preventFocusOnPress onPress={goBack}>
            Take back the last <kbd>Backspace</kbd>
          </Button>
        </div>
      </section>
      <Failure error={error} />
    </Dialog>
  );
}
