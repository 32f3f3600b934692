import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ModelReport } from '../../../../src-shared/models.ts';
import type { EngineName } from '../../../../src-shared/suggestion.ts';
import { useFormats } from '../../../api/formats.ts';
import { isUnderWay, useMemory } from '../../../api/memory.ts';
import { useUpload } from '../../../api/upload.ts';
import { Button } from '../../../components/button.tsx';
import { EnginePicker } from '../../../components/engine-picker.tsx';
import { Failure, Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { Choices } from '../../../components/fields.tsx';
import { type ChosenFiles, chooseFiles, FileChoice } from '../../../components/file-choice.tsx';
import { AS_DECLARED, ReadingOptions, TableFields } from '../../../components/reading-options.tsx';
import { inColumnOrder } from '../../../text/engines.ts';

export function TuneForm({ report: { canHoldOut, weights } }: { report: ModelReport }): ReactElement {
  const { languages } = useMemory();
  const [engines, setEngines] = useState<EngineName[]>(['ebmt', 'smt', 'best']);
  const [picked, setPicked] = useState<string>();
  const [chosen, setChosen] = useState<ChosenFiles>();
  const [reading, setReading] = useState(AS_DECLARED);
  const formats = useFormats();
  const { start, progress, cancel, activity, error, cause } = useUpload('tuning');
  const kind = picked ?? (canHoldOut ? 'held-out' : 'file');
  const set = kind === 'file' ? chosen : undefined;
  const kinds = [
    {
      value: 'held-out',
      label: 'Held-out examples',
      hint: canHoldOut ? 'They go back in afterwards.' : 'This memory has too few to spare.',
    },
    { value: 'file', label: 'A file', hint: 'Some hundreds of translated segments that are not in the memory.' },
  ];
  return (
    <form
      className="training-form stack"
      aria-label="Tuning"
      onSubmit={(event) => {
        event.preventDefault();
        start({
          files: set?.files ?? [],
          query: { engines: engines.join(), ...(set && { ...reading, parallel: set.parallel }) },
        });
      }}
    >
      <h2>Tune</h2>
      <fieldset className="field">
        <legend>Engines</legend>
        <EnginePicker
          offered={inColumnOrder(weights.map(({ engine }) => engine))}
          engines={engines}
          onChange={setEngines}
        />
      </fieldset>
      <Choices label="Tune on" options={kinds} value={kind} onChange={setPicked} />
      {set && <FileChoice chosen={set} languages={languages} onChange={setChosen} />}
      {kind === 'file' && (
        <FileTrigger
          allowsMultiple
          onSelect={(files) => files?.length && setChosen(chooseFiles([...files], languages, formats))}
        >
          <Button>Choose files…</Button>
        </FileTrigger>
      )}
      {set && (
        <ReadingOptions
          files={set.files}
          encoding={reading.encoding}
          onEncoding={(encoding) => setReading({ ...reading, encoding })}
          cause={cause}
        >
          <TableFields reading={reading} onChange={setReading} />
        </ReadingOptions>
      )}
      <Button
        type="submit"
        icon={SlidersHorizontal}
        isDisabled={kind === 'file' ? !set : !canHoldOut}
        isPending={Boolean(progress || (activity && isUnderWay(activity)))}
      >
        Tune now
      </Button>
      {progress && (
        <>
          <ProgressMeter label="Tuning" progress={progress} />
          <Button onPress={cancel}>Cancel</Button>
        </>
      )}
      <Failure error={error} />
      {activity?.state === 'done' && <Notice tone="info">Tuning has ended. The table shows the weights in use.</Notice>}
    </form>
  );
}
