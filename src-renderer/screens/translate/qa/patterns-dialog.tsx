import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MAX_PATTERN_LENGTH, MAX_PATTERNS, type QaPattern } from '../../../../src-shared/qa.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useQaPatterns, useSaveQaPatterns } from '../../../api/qa.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { CheckField, SelectField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import './qa.css';

const EMPTY: QaPattern = { message: '', source: '', when: 'found', target: '', isRegex: false, matchCase: false };

const CONDITIONS: { value: QaPattern['when']; label: string }[] = [
  { value: 'found', label: 'has' },
  { value: 'missing', label: 'lacks' },
];

/** The user's own checks, which hold for all of the memory's jobs in this direction. */
export function PatternsDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const { data: stored, error } = useQaPatterns(job);
  const saving = useSaveQaPatterns(job);
  const [edited, setEdited] = useState<QaPattern[]>();
  const patterns = edited ?? stored ?? [];
  return (
    <FormDialog
      title="Your QA patterns"
      isWide
      submitLabel="Save"
      isIncomplete={!stored}
      saving={saving}
      onSubmit={() => saving.mutate(patterns, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p className="muted">
        They hold for this memory’s jobs in this direction. In a regular expression for the target, $1 is what the first
        group matched in the source.
      </p>
      {patterns.map((pattern, at) => (
        <PatternFields
          // biome-ignore lint/suspicious/noArrayIndexKey: the fields keep no state of their own.
          key={at}
          number={at + 1}
          pattern={pattern}
          onChange={(change) => setEdited(patterns.with(at, { ...pattern, ...change }))}
          onRemove={() => setEdited(patterns.toSpliced(at, 1))}
        />
      ))}
      <div>
        <Button
          icon={Plus}
          isDisabled={!stored || patterns.length >= MAX_PATTERNS}
          onPress={() => setEdited([...patterns, EMPTY])}
        >
          Add a pattern
        </Button>
      </div>
      <Failure error={error} />
    </FormDialog>
  );
}

interface FieldsProps {
  number: number;
  pattern: QaPattern;
  onChange(change: Partial<QaPattern>): void;
  onRemove(): void;
}

function PatternFields({ number, pattern, onChange, onRemove }: FieldsProps): ReactElement {
  const text = (part: 'message' | 'source' | 'target', label: string): ReactElement => (
    <TextField
      label={label}
      dir="auto"
      spellCheck={part === 'message'}
      required={part !== 'source'}
      maxLength={MAX_PATTERN_LENGTH}
      value={pattern[part]}
      onChange={(value) => onChange({ [part]: value })}
    />
  );
  return (
    <fieldset className="qa-pattern" aria-label={`Pattern ${number}`}>
      {text('source', 'If the source has (optional)')}
      <SelectField
        label="and the target"
        options={CONDITIONS}
        value={pattern.when}
        onChange={(when) => onChange({ when })}
      />
      {text('target', 'this text')}
      {text('message', 'then warn')}
      <div className="row">
        <CheckField label="Regular expressions" value={pattern.isRegex} onChange={(isRegex) => onChange({ isRegex })} />
        <CheckField label="Match case" value={pattern.matchCase} onChange={(matchCase) => onChange({ matchCase })} />
        <span className="grow" />
        <IconButton icon={Trash2} label={`Remove pattern ${number}`} onPress={onRemove} />
      </div>
    </fieldset>
  );
}
