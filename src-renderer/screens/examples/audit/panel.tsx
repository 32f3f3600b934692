import { ShieldAlert, Wrench } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type AuditQueue, FAULT_KINDS, type FaultKind, isCopying } from '../../../../src-shared/audit.ts';
import { useFixAll, useReopenKept, useStartAudit } from '../../../api/audit.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { SelectField } from '../../../components/fields.tsx';
import { countOf, formatMoment, formatNumber } from '../../../text/format.ts';
import { SideForm } from '../review/side-form.tsx';
import { StartButton } from '../review/start-button.tsx';
import { KIND_NAMES } from './kinds.ts';
import { QuarantineDialog } from './quarantine-dialog.tsx';

interface Props {
  queue: AuditQueue;
  kind?: FaultKind;
  onKind(kind?: FaultKind): void;
  /** Shown once there are findings. */
  children: ReactNode;
}

/** Starts an audit, and counts what the last one found. */
export function Panel({ queue: { last, counts, kept }, kind, onKind, children }: Props): ReactElement {
  const { collections, examples } = useMemory();
  const [collection, setCollection] = useState<number>();
  const [start, fixAll, reopen] = [useStartAudit(), useFixAll(), useReopenKept()];
  const [isQuarantining, setQuarantining] = useState(false);
  const scopes = [
    { value: undefined, label: 'The whole memory' },
    ...collections.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const chosen = counts.find((count) => count.kind === kind);
  const fixable = kind && isCopying(kind) ? chosen?.open : chosen?.repairable;
  const choices = [
    { kind: undefined, open: counts.reduce((sum, { open }) => sum + open, 0) },
    ...FAULT_KINDS.flatMap(
      (each) => counts.find((count) => count.kind === each) ?? (each === kind ? { kind, open: 0 } : []),
    ),
  ];
  return (
    <SideForm
      label="Audit"
      onSubmit={() => {
        start.mutate({ collection });
      }}
    >
      <SelectField<number | undefined> label="Look at" options={scopes} value={collection} onChange={setCollection} />
      <StartButton kind="audit" starting={start} label={last ? 'Audit again' : 'Audit'} isDisabled={examples === 0} />
      {last && (
        <>
          <p className="caption">
            {countOf(last.examples, 'example')} audited on {formatMoment(last.at)}.{' '}
            {last.leftOut > 0 && `${countOf(last.leftOut, 'lesser finding')} will come up in the next audit.`}
          </p>
          <ul className="review-choices" aria-label="Kinds of fault">
            {choices.map((choice) => (
              <li key={choice.kind ?? ''}>
                <button
                  type="button"
                  className="row"
                  aria-pressed={choice.kind === kind}
                  onClick={() => onKind(choice.kind)}
                >
                  <span className="grow">{choice.kind ? KIND_NAMES[choice.kind] : 'All'}</span>
                  {formatNumber(choice.open)}
                </button>
              </li>
            ))}
          </ul>
          {kind && fixable ? (
            <Button icon={Wrench} isPending={fixAll.isPending} onPress={() => fixAll.mutate(kind)}>
              {isCopying(kind) ? 'Delete all the copies' : `Repair ${countOf(fixable, 'example')}`}
            </Button>
          ) : null}
          {children}
          <Button icon={ShieldAlert} onPress={() => setQuarantining(true)}>
            Quarantine in bulk…
          </Button>
          {isQuarantining && <QuarantineDialog onClose={() => setQuarantining(false)} />}
        </>
      )}
      {kept > 0 && (
        <Button variant="quiet" onPress={() => reopen.mutate()}>
          Review again the {formatNumber(kept)} that you kept
        </Button>
      )}
      <Failure error={fixAll.error ?? reopen.error} />
    </SideForm>
  );
}
