import { Columns2, EyeOff, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  METRIC_LABELS,
  METRIC_NAMES,
  type MetricName,
  type Run,
  type RunSummary,
  remarksOn,
} from '../../../src-shared/evaluation.ts';
import { useMemory } from '../../api/memory.ts';
import { Button, IconButton } from '../../components/button.tsx';
import { ExportMenu } from '../../components/export-menu.tsx';
import { Warnings } from '../../components/feedback.tsx';
import { countOf } from '../../text/format.ts';
import { BandChart } from './band-chart.tsx';
import { type FaultChoice, FaultTable } from './fault-table.tsx';
import { JudgingDialog } from './judging.tsx';
import { DeleteRunDialog, RenameRunDialog } from './run-dialogs.tsx';
import { ScoreTable } from './score-table.tsx';
import { SegmentList } from './segment-list.tsx';
import { SideBySide } from './side-by-side.tsx';

export function Findings({ run, runs }: { run: Run; runs: RunSummary[] }): ReactElement {
  const { key } = useMemory();
  const [metric, setMetric] = useState<MetricName>('bleu');
  const [fault, setFault] = useState<FaultChoice>();
  const [dialog, open] = useState<'judge' | 'compare' | 'rename' | 'delete'>();
  const shown = { run, onClose: () => open(undefined) };
  const { id, name, size, segments, heldOut, examples } = run;
  const others = runs.filter((other) => other.id !== id);
  const erased = size - segments.length;
  const remarks = remarksOn(run, size);
  if (erased > 0)
    remarks.push(`${countOf(erased, 'segment')} went with text that you erased. The figures still count them.`);
  return (
    <div className="findings">
      <div className="findings-head row">
        <h2 dir="auto">{name}</h2>
        <IconButton icon={Pencil} label="Rename the run" onPress={() => open('rename')} />
        <IconButton icon={Trash2} label="Delete the run" onPress={() => open('delete')} />
        <span className="grow" />
        <Button variant="quiet" icon={EyeOff} isDisabled={run.engines.length < 2} onPress={() => open('judge')}>
          Judge blind
        </Button>
        <Button variant="quiet" icon={Columns2} isDisabled={others.length === 0} onPress={() => open('compare')}>
          Side by side
        </Button>
        <ExportMenu label="Export results" of="evaluation" address={`/api/runs/${id}/export?memory=${key}&format=`} />
      </div>
      <div className="findings-head row">
        <h3>{countOf(size, heldOut ? 'held-out segment' : 'test segment')}</h3>
        <span className="muted grow">translated from {countOf(examples, 'example')}</span>
        <label className="row">
          Measure
          <select className="input" value={metric} onChange={({ target }) => setMetric(target.value as MetricName)}>
            {METRIC_NAMES.map((name) => (
              <option key={name} value={name}>
                {METRIC_LABELS[name]}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="findings-summary">
        <Warnings warnings={remarks} />
        <div className="stack">
          <ScoreTable evaluation={run} metric={metric} />
          <FaultTable run={run} chosen={fault} onChoose={setFault} />
        </div>
        <BandChart evaluation={run} metric={metric} />
      </div>
      <SegmentList
        key={`${fault?.engine} ${fault?.kind}`}
        run={run}
        metric={metric}
        fault={fault}
        onShowAll={() => setFault(undefined)}
      />
      {dialog === 'judge' && <JudgingDialog {...shown} />}
      {dialog === 'compare' && <SideBySide {...shown} others={others} metric={metric} />}
      {dialog === 'rename' && <RenameRunDialog {...shown} />}
      {dialog === 'delete' && <DeleteRunDialog {...shown} />}
    </div>
  );
}
