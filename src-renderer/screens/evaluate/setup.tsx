import { Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { MAX_TEST_SEGMENTS } from '../../../src-shared/api/protocol.ts';
import { MAX_RUN_NAME_LENGTH, type RunSummary } from '../../../src-shared/evaluation.ts';
import { outsideLabel } from '../../../src-shared/outside.ts';
import { useFormats } from '../../api/formats.ts';
import { useMemory } from '../../api/memory.ts';
import { useOutsideEngine } from '../../api/outside.ts';
import { usePreference } from '../../api/preferences.ts';
import type { Upload } from '../../api/upload.ts';
import { Button } from '../../components/button.tsx';
import { EnginePicker } from '../../components/engine-picker.tsx';
import { CheckField, Choices, SelectField, TextField } from '../../components/fields.tsx';
import { type ChosenFiles, chooseFiles, FileChoice } from '../../components/file-choice.tsx';
import { AS_DECLARED, ReadingOptions, TableFields } from '../../components/reading-options.tsx';
import { useDroppedFiles } from '../../import/import-provider.tsx';
import { SystemFields, type SystemFile } from './system-fields.tsx';

const KINDS = [
  { value: 'held-out', label: 'Hold out part of the memory', hint: 'Models are trained anew without it.' },
  { value: 'file', label: 'Use a test file', hint: 'Any file that can be imported, or two line-aligned texts.' },
  { value: 'again', label: 'Repeat an earlier run', hint: 'The same segments, on the memory as it is now.' },
];

interface Props {
  runs: RunSummary[];
  isBusy: boolean;
  cause: Upload['cause'];
  onStart: Upload['start'];
  children: ReactNode;
}

export function Setup({ runs, isBusy, cause, onStart, children }: Props): ReactElement {
  const { languages } = useMemory();
  const [usualEngines] = usePreference('compareEngines');
  const [engines, setEngines] = useState(usualEngines);
  const [wanted, setKind] = useState('held-out');
  const [repeated, setRepeated] = useState<number>();
  const again = (runs.find(({ id }) => id === repeated) ?? runs[0])?.id;
  const kind = wanted === 'again' && again === undefined ? 'held-out' : wanted;
  const outside = useOutsideEngine();
  const [asksOutside, setAsksOutside] = useState(false);
  const [name, setName] = useState('');
  // The name is spent once its run is saved. After a failure it stays for the next try.
  const [newest] = runs;
  useEffect(() => setName((typed) => (typed.trim() === newest?.name ? '' : typed)), [newest]);
  const [systems, setSystems] = useState<SystemFile[]>([]);
  const [size, setSize] = useState('');
  const [chosen, setChosen] = useState<ChosenFiles>();
  const [reading, setReading] = useState(AS_DECLARED);
  const formats = useFormats();
  const usesFile = kind === 'file';
  const { source, target } = languages;
  const take = useCallback(
    (files: File[]) => {
      setKind('file');
      setChosen(chooseFiles(files, { source, target }, formats));
    },
    [source, target, formats],
  );
  useDroppedFiles('Drop to use as the test set', take);
  return (
    <form
      className="evaluate-setup stack"
      aria-label="Evaluation"
      onSubmit={(event) => {
        event.preventDefault();
        const others = kind === 'held-out' ? [] : systems;
        const query = {
          engines: engines.join(),
          name: name.trim(),
          outside: Boolean(outside) && asksOutside,
          systems: others.map(({ name }) => name.trim()).join('\n'),
          ...{ 'held-out': { size }, file: { ...reading, parallel: chosen?.parallel }, again: { again } }[kind],
        };
        onStart({ files: [...((usesFile && chosen?.files) || []), ...others.map(({ file }) => file)], query });
      }}
    >
      <Choices
        label="Test set"
        options={runs.length > 0 ? KINDS : KINDS.slice(0, -1)}
        value={kind}
        onChange={setKind}
      />
      {kind === 'again' && (
        <SelectField
          label="Earlier run"
          options={runs.map(({ id, name }) => ({ value: id, label: name }))}
          value={again}
          onChange={setRepeated}
        />
      )}
      {usesFile && (
        <div className="field">
          {chosen && <FileChoice chosen={chosen} languages={languages} onChange={setChosen} />}
          <FileTrigger allowsMultiple onSelect={(files) => files?.length && take([...files])}>
            <Button>Choose files…</Button>
          </FileTrigger>
          <ReadingOptions
            files={chosen?.files ?? []}
            encoding={reading.encoding}
            onEncoding={(encoding) => setReading({ ...reading, encoding })}
            cause={cause}
          >
            <TableFields reading={reading} onChange={setReading} />
          </ReadingOptions>
        </div>
      )}
      {kind === 'held-out' && (
        <TextField
          label="Segments to hold out"
          type="number"
          min={1}
          max={MAX_TEST_SEGMENTS}
          placeholder="A tenth, at most 1,000"
          value={size}
          onChange={setSize}
        />
      )}
      <fieldset className="field">
        <legend>Engines</legend>
        <EnginePicker engines={engines} onChange={setEngines} />
        {outside && (
          <CheckField
            label={outsideLabel(outside)}
            hint={`Sends the test set to ${new URL(outside.address).host}.`}
            value={asksOutside}
            onChange={setAsksOutside}
          />
        )}
      </fieldset>
      {kind !== 'held-out' && <SystemFields systems={systems} onChange={setSystems} />}
      <TextField
        label="Name of the run"
        placeholder="Such as Before the clean-up"
        maxLength={MAX_RUN_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <Button type="submit" variant="primary" icon={Play} isDisabled={usesFile && !chosen} isPending={isBusy}>
        Run evaluation
      </Button>
      {children}
    </form>
  );
}
