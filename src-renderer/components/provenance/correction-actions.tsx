import type { ReactElement } from 'react';
import type { Span } from '../../../src-shared/suggestion.ts';
import { facing } from '../../../src-shared/view.ts';
import { useWithdrawCorrection } from '../../api/examples.ts';
import { useAcceptTerm } from '../../api/terms.ts';
import { Button } from '../button.tsx';
import { Failure } from '../feedback.tsx';
import { useCiting } from './citing.ts';

interface Props {
  correction: NonNullable<Span['correction']>;
  /** The one that made the correction comes first. */
  examples: number[];
}

/** What a correction replaces, and the ways to end it or to make it a rule. */
export function CorrectionActions({ correction: { source, target, was }, examples: [example] }: Props): ReactElement {
  const { languages, view } = useCiting();
  const withdraw = useWithdrawCorrection();
  const makeTerm = useAcceptTerm();
  const isBusy = withdraw.isPending || makeTerm.isPending;
  return (
    <>
      <p>
        Since example {example}, <i lang={languages.target}>{target}</i> replaces <i lang={languages.target}>{was}</i>.
      </p>
      <div className="row">
        <Button isDisabled={isBusy} onPress={() => withdraw.mutate({ example, source, target, withdrawn: true })}>
          Withdraw
        </Button>
        <Button isDisabled={isBusy} onPress={() => makeTerm.mutate(facing(view.direction, { source, target }))}>
          Make it a term
        </Button>
      </div>
      <Failure error={withdraw.error ?? makeTerm.error} />
    </>
  );
}
