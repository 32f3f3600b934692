import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import './fields.css';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  /** Values offered while typing. Any other can still be entered. */
  suggestions?: { value: string; label?: string }[];
  onChange(value: string): void;
}

export function TextField({ label, hint, suggestions, onChange, ...props }: TextFieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        {...props}
        id={id}
        className="input"
        autoComplete="off"
        spellCheck={false}
        list={suggestions && `${id}-list`}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.value)}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion.value} {...suggestion} />
          ))}
        </datalist>
      )}
      {hint && (
        <span id={`${id}-hint`} className="field-hint">
          {hint}
        </span>
      )}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  /** Leaves the label to screen readers, where the options speak for themselves. */
  isBare?: boolean;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** A drop-down list of any values. */
export function SelectField<Value>({ label, isBare, options, value, onChange }: SelectProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={isBare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        className="input"
        value={String(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  label: ReactNode;
  hint?: string;
  isDisabled?: boolean;
  value?: boolean;
  onChange(value: boolean): void;
}

export function CheckField({ label, hint, isDisabled, value = false, onChange }: CheckProps): ReactElement {
  return (
    <label className="choice">
      <input type="checkbox" checked={value} disabled={isDisabled} onChange={() => onChange(!value)} />
      <span>
        {label}
        {hint && <span className="field-hint">{hint}</span>}
      </span>
    </label>
  );
}

interface ChoicesProps<Value> {
  label: string;
  options: { value: Value; label: ReactNode; hint?: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons. */
export function Choices<Value extends string>({ label, options, value, onChange }: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className="choice">
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>
            {option.label}
            {option.hint && <span className="field-hint">{option.hint}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
