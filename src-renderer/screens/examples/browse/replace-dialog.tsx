import { type ReactElement, useState } from 'react';
import { MAX_QUERY_LENGTH } from '../../../../src-shared/api/protocol.ts';
import type { ExampleQuery, ReplacementPreview } from '../../../../src-shared/browsing.ts';
import type { Replacement } from '../../../../src-shared/bulk-change.ts';
import { useReplacementPreview } from '../../../api/browsing.ts';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { CheckField, SelectField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { useDebounced } from '../../../hooks/use-debounced.ts';
import { describeLeftOut } from '../../../text/change-report.ts';
import { countOf } from '../../../text/format.ts';
import { MarkedSides } from './marked-sides.tsx';
import { suggestedBy } from './suggested-replacement.ts';
import type { Commands } from './use-commands.ts';
import { type Scope, without } from './use-selection.ts';
import { useSides } from './use-sides.ts';

/** How long typing must pause, in milliseconds. */
const PAUSE = 300;

const SIDES = ['source', 'target'] as const;

interface Props {
  query: ExampleQuery;
  scope: Scope;
  commands: Commands;
}

/** Nothing is replaced before its preview has been shown. */
export function ReplaceDialog({ query, scope, commands }: Props): ReactElement {
  const [replacement, setReplacement] = useState(() => suggestedBy(query));
  const asked = useDebounced(replacement, PAUSE);
  const { data, error, isPlaceholderData } = useReplacementPreview(scope.selection, asked);
  const isFresh = asked === replacement && !isPlaceholderData;
  const preview = replacement.find === '' ? undefined : data;
  const [unticked, setUnticked] = useState<number[]>([]);
  const spared = unticked.filter((id) => preview?.samples.some((sample) => sample.id === id));
  const count = isFresh && preview ? preview.examples - spared.length : 0;
  const field = <Name extends keyof Replacement>(name: Name) => ({
    value: replacement[name],
    onChange: (value: Replacement[Name]) => setReplacement({ ...replacement, [name]: value }),
  });
  const text = { dir: 'auto', maxLength: MAX_QUERY_LENGTH };
  return (
    <FormDialog
      title={`Find and replace in ${countOf(scope.count, 'example')}`}
      submitLabel={count > 0 ? `Replace in ${countOf(count, 'example')}` : 'Replace'}
      isIncomplete={count === 0}
      saving={{ isPending: commands.isBusy, error: commands.error }}
      onSubmit={() => commands.apply({ kind: 'replace', ...replacement }, without(scope, spared))}
      onClose={() => commands.open(undefined)}
    >
      <div className="replace-fields dialog-wide">
        <TextField label="Find" autoFocus {...text} {...field('find')} />
        <TextField
          label="Replace with"
          placeholder={replacement.regex ? '$1 is the first group' : ''}
          {...text}
          {...field('replace')}
        />
        <SelectField label="In" options={useSides()} {...field('within')} />
      </div>
      <div className="replace-options row">
        <CheckField label="Match case" {...field('matchCase')} />
        <CheckField label="Whole words" {...field('wholeWords')} />
        {!replacement.regex && <CheckField label="Ignore accents and signs" {...field('loose')} />}
        <CheckField label="Regular expression" {...field('regex')} />
      </div>
      <Failure error={error} />
      <output aria-label="Outcome" className="muted">
        {replacement.find === '' && 'Type what to find. Inline tags are passed over, and all of them are kept.'}
        {replacement.find !== '' && !error && (isFresh && preview ? summaryOf(preview) : <Waiting>Searching…</Waiting>)}
      </output>
      <ul className="replace-preview" aria-label="Preview">
        {preview?.samples.map(({ id, before, after }) => (
          <li key={id} data-spared={spared.includes(id) ? '' : undefined}>
            <CheckField
              label={`No. ${id}`}
              value={!spared.includes(id)}
              onChange={(isTicked) => setUnticked(isTicked ? spared.filter((other) => other !== id) : [...spared, id])}
            />
            <div className="replace-before">
              <MarkedSides pair={before} />
            </div>
            <div className="replace-after" data-unchanged={SIDES.find((side) => before.hits[side].length === 0)}>
              <MarkedSides pair={after} />
            </div>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}

function summaryOf({ examples, places, samples, ...leftOut }: ReplacementPreview): string {
  const found =
    examples > 0 ? `${countOf(places, 'place')} in ${countOf(examples, 'example')}.` : 'Nothing would change.';
  const shown = samples.length < examples ? `The first ${samples.length} are shown.` : '';
  return `${found} ${shown} ${examples > 1 ? 'Untick any that should stay.' : ''} ${describeLeftOut(leftOut)}`;
}
