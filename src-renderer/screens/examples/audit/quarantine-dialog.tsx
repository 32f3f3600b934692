import { type ReactElement, useState } from 'react';
import { QUARANTINE_KINDS, USUAL_QUARANTINE } from '../../../../src-shared/audit.ts';
import { useQuarantineAll, useQuarantinePreview } from '../../../api/audit.ts';
import { Failure } from '../../../components/feedback.tsx';
import { CheckField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import { Sides } from '../review/example-cells.tsx';
import { KIND_NAMES } from './kinds.ts';

/** Sets aside the examples of all the findings of some kinds, from a score up. */
export function QuarantineDialog({ onClose }: { onClose(): void }): ReactElement {
  const [choice, setChoice] = useState(USUAL_QUARANTINE);
  const { data: preview, error, isPlaceholderData } = useQuarantinePreview(choice);
  const saving = useQuarantineAll();
  const { kinds, min } = choice;
  const total = kinds.reduce((sum, kind) => sum + (preview?.counts[kind] ?? 0), 0);
  return (
    <FormDialog
      title="Quarantine in bulk"
      isWide
      submitLabel={`Quarantine ${countOf(total, 'example')}`}
      isIncomplete={total === 0 || isPlaceholderData}
      saving={saving}
      onSubmit={() => saving.mutate(choice, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p className="muted">
        They feed nothing until you release them. Examples that can be repaired, and those of read-only collections, are
        left out.
      </p>
      <div className="quarantine-kinds">
        {QUARANTINE_KINDS.map((kind) => (
          <CheckField
            key={kind}
            label={`${KIND_NAMES[kind]} (${formatNumber(preview?.counts[kind] ?? 0)})`}
            value={kinds.includes(kind)}
            onChange={(isOn) =>
              setChoice({ min, kinds: isOn ? [...kinds, kind] : kinds.filter((other) => other !== kind) })
            }
          />
        ))}
      </div>
      <label className="row">
        Lowest score
        <input
          type="range"
          className="grow"
          min={0}
          max={1}
          step={0.05}
          value={min}
          onChange={({ target }) => setChoice({ kinds, min: target.valueAsNumber })}
        />
        {formatNumber(min, 2)}
      </label>
      {total > 0 && (
        <section className="quarantine-preview" aria-label="Preview">
          <h3 className="caption">The least sure of them. If these are sound, raise the lowest score.</h3>
          {preview?.leastSure.map(({ id, kind, score, examples: [example] }) => (
            <div key={id}>
              <span className="caption">
                {KIND_NAMES[kind]}, {formatNumber(score, 2)}
              </span>
              <Sides pair={example} />
            </div>
          ))}
        </section>
      )}
      <Failure error={error} />
    </FormDialog>
  );
}
