import { Play } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { MAX_TEST_SEGMENTS } from '../../../src-shared/api/protocol.ts';
import { useFormats } from '../../api/formats.ts';
import { useMemory } from '../../api/memory.ts';
import { usePreference } from '../../api/preferences.ts';
import type { Upload } from '../../api/upload.ts';
import { Button } from '../../components/button.tsx';
import { EnginePicker } from '../../components/engine-picker.tsx';
import { Choices, TextField } from '../../components/fields.tsx';
import { type ChosenFiles, chooseFiles, FileChoice } from '../../components/file-choice.tsx';
import { AS_DECLARED, ReadingOptions, TableFields } from '../../components/reading-options.tsx';
import { useDroppedFiles } from '../../import/import-provider.tsx';

const KINDS = [
  { value: 'held-out', label: 'Hold out part of the memory', hint: 'Models are trained anew without it.' },
  { value: 'file', label: 'Use a test file', hint: 'Any file that can be imported, or two line-aligned texts.' },
];

interface Props {
  isBusy: boolean;
  /** The last test files could not be read. */
  isRefused: boolean;
  onStart: Upload['start'];
  children: ReactNode;
}

export function Setup({ isBusy, isRefused, onStart, children }: Props): ReactElement {
  const { languages } = useMemory();
  const [usualEngines] = usePreference('compareEngines');
  const [engines, setEngines] = useState(usualEngines);
  const [kind, setKind] = useState('held-out');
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
        const query = {
          engines: engines.join(),
          ...(usesFile ? { ...reading, parallel: chosen?.parallel } : { size }),
        };
        onStart({ files: (usesFile && chosen?.files) || [], query });
      }}
    >
      <Choices label="Test set" options={KINDS} value={kind} onChange={setKind} />
      {usesFile ? (
        <div className="field">
          {chosen && <FileChoice chosen={chosen} languages={languages} onChange={setChosen} />}
          <FileTrigger allowsMultiple onSelect={(files) => files?.length && take([...files])}>
            <Button>Choose files…</Button>
          </FileTrigger>
          <ReadingOptions
            files={chosen?.files ?? []}
            encoding={reading.encoding}
            onEncoding={(encoding) => setReading({ ...reading, encoding })}
            isUnfolded={isRefused}
          >
            <TableFields reading={reading} onChange={setReading} />
          </ReadingOptions>
        </div>
      ) : (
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
      </fieldset>
      <Button type="submit" variant="primary" icon={Play} isDisabled={usesFile && !chosen} isPending={isBusy}>
        Run evaluation
      </Button>
      {children}
    </form>
  );
}
