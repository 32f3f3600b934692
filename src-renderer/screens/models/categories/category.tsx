import { Ban, Merge, Pencil, Plus, Split } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type RulingRequest, titleOf } from '../../../../src-shared/categories.ts';
import { useAddRuling, useCategoryDetails } from '../../../api/categories.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { useToast } from '../../../components/toast.tsx';
import { countOf } from '../../../text/format.ts';
import { ExtendDialog, MergeDialog, NameDialog } from './dialogs.tsx';
import { keyOf, PairRow } from './pair-row.tsx';
import { describeRuling } from './rulings.tsx';

const DIALOGS = { name: NameDialog, merge: MergeDialog, extend: ExtendDialog };

/** One category with its templates and members, and the rulings that can be made on it. */
export function CategoryView({ id, onRule }: { id: number; onRule(): void }): ReactElement {
  const { data: category, error } = useCategoryDetails(id);
  const add = useAddRuling(id);
  const toast = useToast();
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const [ticked, setTicked] = useState<string[]>([]);
  if (!category) return <Failure error={error} />;

  const close = (): void => {
    setDialog(undefined);
    add.reset();
  };
  const rule = (request: RulingRequest): void => {
    if (add.isPending) return;
    onRule();
    add.mutateAsync(request).then(
      (ruling) => {
        toast({ message: `${describeRuling(ruling)}.` });
        setTicked([]);
        close();
      },
      () => {},
    );
  };
  const leaving = category.members.filter((member) => ticked.includes(keyOf(member)));
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <>
      <div className="category-head row">
        <h2 className="grow">
          <bdi>{titleOf(category)}</bdi>
        </h2>
        <Button icon={Pencil} onPress={() => setDialog('name')}>
          Name
        </Button>
        <Button icon={Plus} onPress={() => setDialog('extend')}>
          Add a member
        </Button>
        <Button icon={Merge} onPress={() => setDialog('merge')}>
          Merge
        </Button>
        <Button
          icon={Split}
          isDisabled={leaving.length === 0}
          onPress={() => rule({ kind: 'split', members: leaving.map(({ source, target }) => ({ source, target })) })}
        >
          Split off ticked
        </Button>
        <Button icon={Ban} onPress={() => rule({ kind: 'reject' })}>
          Reject
        </Button>
      </div>
      {Dialog ? (
        <Dialog category={category} error={add.error} onRule={rule} onClose={close} />
      ) : (
        <Failure error={add.error} />
      )}
      <section>
        <h3>
          Members{' '}
          <span className="caption">
            {countOf(category.size, 'member')}
            {category.members.length < category.size && `, the first ${category.members.length} shown`}
          </span>
        </h3>
        <ul className="category-pairs" aria-label="Members">
          {category.members.map((member) => (
            <PairRow
              key={keyOf(member)}
              pair={member}
              note={member.count ? countOf(member.count, 'time') : 'added by you'}
            >
              <input
                type="checkbox"
                aria-label={`Tick ${member.source}, ${member.target}`}
                checked={leaving.includes(member)}
                onChange={({ target: { checked } }) =>
                  setTicked(checked ? [...ticked, keyOf(member)] : ticked.filter((key) => key !== keyOf(member)))
                }
              />
            </PairRow>
          ))}
        </ul>
      </section>
      <section>
        <h3>
          Templates <span className="caption">where several members have been seen</span>
        </h3>
        {category.templates.length === 0 && <p className="muted">No two members stand between the very same words.</p>}
        <ul className="category-pairs" aria-label="Templates">
          {category.templates.map((template) => (
            <PairRow key={keyOf(template)} pair={template} note={countOf(template.count, 'member')} />
          ))}
        </ul>
      </section>
    </>
  );
}
