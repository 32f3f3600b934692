import type { ReactElement } from 'react';
import type { JobSettings } from '../../../../src-shared/translation-job.ts';
import { isInView } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { Notice } from '../../../components/feedback.tsx';
import { CheckField, Choices, SelectField } from '../../../components/fields.tsx';

interface Props {
  settings: JobSettings;
  onChange(part: Partial<JobSettings>): void;
}

/** Where a job's suggestions come from, and where its confirmations go. */
export function CollectionFields({ settings, onChange }: Props): ReactElement {
  const { collections, references } = useMemory();
  const chosen = settings.collections;
  const usual = collections.find(({ receiving }) => receiving);
  const receiver = settings.receiving === undefined ? usual : collections.find(({ id }) => id === settings.receiving);
  const receivers = collections
    .filter((collection) => !collection.readOnly || collection === receiver)
    .map(({ id, name, readOnly }) => ({ value: `${id}`, label: readOnly ? `${name} (read-only)` : name }));
  const gone = receiver ? [] : [{ value: `${settings.receiving}`, label: 'A deleted collection' }];
  const switchedOn = collections.filter(({ enabled }) => enabled).map(({ id }) => id);
  return (
    <>
      <SelectField
        label="Confirm into"
        options={[{ value: '', label: `The memory’s choice (${usual?.name})` }, ...receivers, ...gone]}
        value={`${settings.receiving ?? ''}`}
        onChange={(id) => onChange({ receiving: Number(id) || undefined })}
      />
      <Choices
        label="Take matches and suggestions from"
        options={[
          { value: 'all', label: 'All collections that are switched on' },
          { value: 'some', label: 'Only some' },
        ]}
        value={chosen ? 'some' : 'all'}
        onChange={(scope) => onChange({ collections: scope === 'some' ? switchedOn : undefined })}
      />
      {chosen && (
        <fieldset className="field job-collections" aria-label="Collections">
          {collections.map(({ id, name, enabled }) => (
            <CheckField
              label={
                <>
                  {name}
                  {!enabled && <span className="muted"> (switched off)</span>}
                </>
              }
              key={id}
              value={chosen.includes(id)}
              onChange={(isIn) =>
                onChange({ collections: isIn ? [...chosen, id] : chosen.filter((other) => other !== id) })
              }
            />
          ))}
        </fieldset>
      )}
      {references.length > 0 && (
        <p className="field-hint">
          The memory’s references are used too: {references.map(({ name }) => name).join(', ')}.
        </p>
      )}
      {receiver && !isInView(receiver, settings) && (
        <Notice tone="warning">
          This job takes nothing from {receiver.name}, so what you confirm will not be suggested.
        </Notice>
      )}
    </>
  );
}
