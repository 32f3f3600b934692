import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { isKeyFor, keyLabel } from '../hooks/shortcuts.ts';
import { Button } from './button.tsx';
import { Failure } from './feedback.tsx';

interface Props {
  label: string;
  submitLabel: string;
  note: string;
  saving: { isPending: boolean; error: Error | null };
  onSubmit(): void;
  onCancel(): void;
  /** False for a form that is on show only because it holds a draft, and must not take the focus. */
  isOpened: boolean;
  /** Words of the last field to select at first. Otherwise the caret is at its end. */
  selected?: string;
  /** The last field gets the focus, which goes back to where it was when the form closes. */
  children: ReactNode;
}

/** A form for segments in place, saved and dismissed from the keyboard. */
export function EditorForm({
  label,
  submitLabel,
  note,
  saving,
  onSubmit,
  onCancel,
  isOpened,
  selected,
  children,
}: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const opener = useRef<HTMLElement | null>(null);
  const [words = ''] = useState(selected);
  useEffect(() => {
    if (!isOpened) return;
    opener.current ??= document.activeElement as HTMLElement | null;
    const field = [...(form.current?.querySelectorAll('textarea') ?? [])].at(-1);
    if (field && !form.current?.contains(document.activeElement)) {
      const found = words ? field.value.indexOf(words) : -1;
      const [start, end] = found < 0 ? [field.value.length, field.value.length] : [found, found + words.length];
      // Focusing scrolls to a caret, but not to a selection.
      field.setSelectionRange(end, end);
      field.focus();
      field.setSelectionRange(start, end);
    }
    form.current?.scrollIntoView({ block: 'nearest' });
    return () => {
      if (document.activeElement === document.body) opener.current?.focus();
    };
  }, [isOpened, words]);

  return (
    <form
      ref={form}
      className="editor-form stack"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) onSubmit();
      }}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (isKeyFor('confirm', event)) event.currentTarget.requestSubmit();
        if (isKeyFor('cancel', event)) onCancel();
      }}
    >
      {children}
      <Failure error={saving.error} />
      <div className="row">
        <span className="field-hint grow">{note}</span>
        <Button onPress={onCancel}>Cancel</Button>
        <Button type="submit" variant="primary">
          {submitLabel} <kbd>{keyLabel('confirm')}</kbd>
        </Button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  lang: string;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}

/**
 * A value may arrive under the caret, as a late suggestion does. If the next key would have begun the text anew, because
 * the field was empty or wholly selected, it still does: the new value is selected, and is not typed on to.
 */
export function SegmentField({ label, value, onChange, ...props }: FieldProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  // React would set the value before the selection could be read.
  useLayoutEffect(() => {
    const field = box.current;
    if (!field || field.value === value) return;
    const beginsAnew = field.selectionEnd - field.selectionStart === field.value.length;
    field.value = value;
    if (beginsAnew && field === document.activeElement) field.select();
  }, [value]);
  return (
    <textarea
      required
      {...props}
      ref={box}
      className="input"
      aria-label={label}
      dir="auto"
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
