import { type ReactElement, type ReactNode, useState } from 'react';
import {
  type CategorySummary,
  MAX_CATEGORY_TEXT,
  type RulingRequest,
  titleOf,
} from '../../../../src-shared/categories.ts';
import { useMemory } from '../../../api/memory.ts';
import { Failure } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { languageName } from '../../../text/format.ts';
import { CategoryList, useCategorySearch } from './list.tsx';

interface Props {
  category: CategorySummary;
  error: Error | null;
  onRule(request: RulingRequest): void;
  onClose(): void;
}

const FIELD = { dir: 'auto', maxLength: MAX_CATEGORY_TEXT };

export function NameDialog(props: Props): ReactElement {
  const [name, setName] = useState(props.category.name ?? '');
  return (
    <RulingDialog
      {...props}
      title="Name this category"
      action="Save"
      request={name.trim() ? { kind: 'name', name } : undefined}
    >
      <TextField {...FIELD} label="Name" autoFocus value={name} onChange={setName} />
    </RulingDialog>
  );
}

export function ExtendDialog(props: Props): ReactElement {
  const { languages } = useMemory();
  const [source, setSource] = useState('');
  const [target, setTarget] = useState('');
  const request: RulingRequest = { kind: 'extend', members: [{ source, target }] };
  return (
    <RulingDialog
      {...props}
      title="Add a member"
      action="Add"
      request={source.trim() && target.trim() ? request : undefined}
    >
      <TextField {...FIELD} label={languageName(languages.source)} autoFocus value={source} onChange={setSource} />
      <TextField
        {...FIELD}
        label={languageName(languages.target)}
        hint={`In the form that could take the place of “${props.category.leaders[0].target}”.`}
        value={target}
        onChange={setTarget}
      />
    </RulingDialog>
  );
}

export function MergeDialog(props: Props): ReactElement {
  const search = useCategorySearch(props.category.id);
  const [picked, setPicked] = useState<number>();
  const other = search.found?.find(({ id }) => id === picked);
  return (
    <RulingDialog
      {...props}
      title={`Merge “${titleOf(props.category)}” with`}
      action="Merge"
      request={other && { kind: 'merge', other: other.id }}
    >
      <div className="category-choice stack">
        <CategoryList search={search} selected={other?.id} onSelect={setPicked} />
      </div>
    </RulingDialog>
  );
}

/** `request` is absent until the form is filled in. */
function RulingDialog(
  props: Props & { title: string; action: string; request?: RulingRequest; children: ReactNode },
): ReactElement {
  const { title, action, request, error, onRule, onClose, children } = props;
  return (
    <FormDialog
      title={title}
      submitLabel={action}
      isIncomplete={!request}
      onSubmit={() => request && onRule(request)}
      onClose={onClose}
    >
      {children}
      <Failure error={error} />
    </FormDialog>
  );
}
