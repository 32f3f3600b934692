import { PencilLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CATEGORY_LABELS } from '../../../src-shared/analysis.ts';
import type { Effort } from '../../../src-shared/evaluation.ts';
import { BANDS } from '../../../src-shared/job-match.ts';
import { useClearEffort, useEffort } from '../../api/runs.ts';
import { Button } from '../../components/button.tsx';
import { EmptyState, Failure } from '../../components/feedback.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { engineLabel } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

const OTHER_MAKERS: Record<string, string> = { repair: 'Repaired match', outside: 'Outside engine' };

type Row = Effort & { label: string };

export function EffortView(): ReactNode {
  const { data: efforts, error } = useEffort();
  const clearing = useClearEffort();
  const [isAsking, ask] = useState(false);
  if (!efforts) return <Failure error={error} />;
  if (efforts.length === 0) {
    return (
      <EmptyState icon={PencilLine} title="How much of each suggestion do you keep?">
        <p>Confirm some segments in a job. Each is held against what was offered for it, and the totals appear here.</p>
      </EmptyState>
    );
  }
  const bands = BANDS.flatMap(({ band }) =>
    efforts.filter(({ maker }) => maker === `match ${band}`).map((each) => ({ ...each, label: CATEGORY_LABELS[band] })),
  );
  const engines = efforts
    .filter(({ maker }) => !maker.startsWith('match '))
    .map((each) => ({ ...each, label: OTHER_MAKERS[each.maker] ?? engineLabel(each.maker) }))
    .sort((a, b) => b.kept - a.kept);
  return (
    <div className="findings">
      <div className="findings-head row">
        <h2 className="grow">Your real effort</h2>
        <Button variant="quiet" onPress={() => ask(true)}>
          Start afresh…
        </Button>
      </div>
      <div className="findings-summary">
        <EffortTable title="Engines" rows={engines} />
        <EffortTable title="The best match, by its band" rows={bands} />
        <p className="field-hint">
          Kept is the share of an offer’s words and signs that needed no edit to become what you confirmed, whether or
          not you inserted it. The offer that you tend to start from has an advantage. Only these figures are stored,
          and only in this memory.
        </p>
      </div>
      {isAsking && (
        <FormDialog
          title="Start afresh?"
          submitLabel="Delete the figures"
          saving={clearing}
          onSubmit={() => clearing.mutate(undefined, { onSuccess: () => ask(false) })}
          onClose={() => ask(false)}
        >
          <p>These figures are deleted for good. Your translations stay as they are.</p>
        </FormDialog>
      )}
    </div>
  );
}

function EffortTable({ title, rows }: { title: string; rows: Row[] }): ReactNode {
  return (
    rows.length > 0 && (
      <table className="table scores">
        <caption>
          <strong>{title}</strong>
        </caption>
        <thead>
          <tr>
            <th>Offer</th>
            {['Segments', 'Words', 'Kept', 'Needed no edit'].map((heading) => (
              <th key={heading} className="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, segments, words, kept, unchanged }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td className="number">{formatNumber(segments)}</td>
              <td className="number">{formatNumber(words)}</td>
              <td className="number">{formatNumber(kept)}%</td>
              <td className="number">{formatNumber(unchanged)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}
