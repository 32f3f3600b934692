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
import type { Commands } from './use-commands.ts';
import type { Scope } from './use-selection.ts';
import { useSides } from './use-sides.ts';

/** How long typing must pause, in milliseconds. */
const PAUSE = 300;

/** What was searched for is what the user most often wants to replace. */
function suggestedBy({ text = '', mode, within = 'both', matchCase }: ExampleQuery): Replacement {
  const regex = mode === 'regex';
  const find = regex ? text : text.replace(/["*]/g, '').trim();
  return { find, replace: '', within: within === 'notes' ? 'both' : within, regex, matchCase: regex && matchCase };
}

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
  const count = (isFresh && preview?.examples) || 0;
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
      onSubmit={() => commands.apply({ kind: 'replace', ...replacement }, scope)}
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
        <CheckField label="Regular expression" {...field('regex')} />
      </div>
      <Failure error={error} />
      <output aria-label="Outcome" className="muted">
        {replacement.find === '' && 'Type what to find. Inline tags are passed over, and all of them are kept.'}
        {replacement.find !== '' && !error && (isFresh && preview ? summaryOf(preview) : <Waiting>Searching…</Waiting>)}
      </output>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls from the keyboard. */}
      <ul className="replace-preview" aria-label="Preview" tabIndex={0}>
        {preview?.samples.map(({ id, before, after }) => (
          <li key={id}>
            <span className="caption">No. {id}</span>
            <div className="replace-before">
              <MarkedSides pair={before} />
            </div>
            <span className="caption">becomes</span>
            <div className="replace-after">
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
  return `${found} ${samples.length < examples ? `The first ${samples.length} are shown.` : ''} ${describeLeftOut(leftOut)}`;
}
