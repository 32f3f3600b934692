import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CategoryRuling, type MemberText, titleOf } from '../../../../src-shared/categories.ts';
import { useRulings, useUndoRuling } from '../../../api/categories.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';

export function describeRuling(ruling: CategoryRuling): string {
  const quoted = (leaders: MemberText[]): string => `“${titleOf({ leaders, size: leaders.length })}”`;
  const category = quoted(ruling.category);
  switch (ruling.kind) {
    case 'name':
      return `Named ${category} “${ruling.name}”`;
    case 'merge':
      return `Merged ${category} with ${quoted(ruling.other)}`;
    case 'split':
      return `Split ${quoted(ruling.members)} off ${category}`;
    case 'extend':
      return `Added ${quoted(ruling.members)} to ${category}`;
    case 'reject':
      return `Rejected ${category}`;
  }
}

/** All that the user has decided, the latest first. */
export function Rulings(): ReactNode {
  const { data: rulings } = useRulings();
  const undo = useUndoRuling();
  if (!rulings?.length) return null;
  return (
    <section>
      <h3>
        Your rulings <span className="caption">on all categories; they hold through every training</span>
      </h3>
      <Failure error={undo.error} />
      <ul className="category-pairs" aria-label="Your rulings">
        {rulings.toReversed().map((ruling) => (
          <li key={ruling.id} className="row">
            <span className="grow">{describeRuling(ruling)}</span>
            <Button variant="quiet" icon={Undo2} isDisabled={undo.isPending} onPress={() => undo.mutate(ruling.id)}>
              Undo
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
