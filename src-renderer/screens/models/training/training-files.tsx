import type { UseMutationResult } from '@tanstack/react-query';
import { FilePlus, FileText, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ModelReport } from '../../../../src-shared/models.ts';
import { useActivityResult } from '../../../api/activities.ts';
import { isUnderWay, useMemory } from '../../../api/memory.ts';
import { useRemoveDictionary, useRemoveExtraText } from '../../../api/training.ts';
import { useUpload } from '../../../api/upload.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { AS_DECLARED, EncodingField, TableFields, useTextSample } from '../../../components/reading-options.tsx';
import { Remarks } from '../../../import/report.tsx';
import { countOf, languageName } from '../../../text/format.ts';

interface Listed {
  id: number;
  name: string;
  size: string;
}

type Removal = UseMutationResult<unknown, Error, number>;

export function ExtraTexts({ texts }: { texts: ModelReport['extraTexts'] }): ReactElement {
  const language = languageName(useMemory().languages.target);
  return (
    <section className="stack">
      <h2>Extra {language} text</h2>
      <p className="muted">
        Good {language} in your field makes suggestions more fluent, even with no source. Give plain text, one sentence
        a line.
      </p>
      <FileList
        label="Extra texts"
        kind="text"
        files={texts.map((text) => ({ ...text, size: countOf(text.lines, 'line') }))}
        remove={useRemoveExtraText()}
      />
      <AddFiles kind="text" route="extra-texts" />
    </section>
  );
}

export function Dictionaries({ dictionaries }: Pick<ModelReport, 'dictionaries'>): ReactElement {
  return (
    <section className="stack">
      <h2>General dictionaries</h2>
      <p className="muted">
        They supply words that no example has, and bind nothing. Give a table, or FreeDict’s .tei file, or its .dict.dz
        together with its .index.
      </p>
      <FileList
        label="General dictionaries"
        kind="dictionary"
        files={dictionaries.map((each) => ({ ...each, size: countOf(each.entries, 'translation') }))}
        remove={useRemoveDictionary()}
      />
      <AddFiles kind="dictionary" route="imports" query={{ dictionary: true }} />
    </section>
  );
}

function FileList({
  label,
  files,
  ...row
}: {
  label: string;
  kind: string;
  files: Listed[];
  remove: Removal;
}): ReactNode {
  return (
    files.length > 0 && (
      <ul className="training-files" aria-label={label}>
        {files.map((file) => (
          <FileRow key={file.id} file={file} {...row} />
        ))}
      </ul>
    )
  );
}

function FileRow({
  file: { id, name, size },
  kind,
  remove,
}: {
  file: Listed;
  kind: string;
  remove: Removal;
}): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="row">
      <FileText />
      <bdi className="grow">{name}</bdi>
      <span className="caption">{size}</span>
      <IconButton icon={Trash2} label={`Remove ${name}`} onPress={() => setAsking(true)} />
      {isAsking && (
        <Dialog
          title={`Remove this ${kind}?`}
          onClose={() => setAsking(false)}
          onSubmit={() => remove.mutate(id)}
          actions={
            <Button type="submit" variant="primary" isPending={remove.isPending}>
              Remove
            </Button>
          }
        >
          <p>
            The models will be trained again without <bdi>{name}</bdi>. To bring it back you will need the file.
          </p>
          <Failure error={remove.error} />
        </Dialog>
      )}
    </li>
  );
}

/** How to read a file is asked only once it has been refused for that. */
function AddFiles({
  kind,
  route,
  query,
}: {
  kind: string;
  route: string;
  query?: Record<string, boolean>;
}): ReactElement {
  const { start, progress, activity, error, cause } = useUpload(route);
  const [files, setFiles] = useState<File[]>([]);
  const [reading, setReading] = useState(AS_DECLARED);
  const sample = useTextSample(files);
  const { data: report } = useActivityResult('import', activity?.kind === 'import' ? activity : undefined);
  const asksEncoding = cause === 'encoding' && sample !== undefined;
  const asksLayout = cause === 'columns' || cause === 'first-row';
  function add(chosen: File[]): void {
    setReading(AS_DECLARED);
    setFiles(chosen);
    start({ files: chosen, query: { ...query } });
  }
  return (
    <>
      <div className="row">
        <FileTrigger allowsMultiple onSelect={(chosen) => chosen?.length && add([...chosen])}>
          <Button icon={FilePlus} isPending={Boolean(progress || (activity && isUnderWay(activity)))}>
            Add {kind}…
          </Button>
        </FileTrigger>
      </div>
      <Failure error={error} />
      {activity?.error && <Notice tone="bad">{activity.error}</Notice>}
      {report && <Remarks title="Skipped in the last import" remarks={report.skipped} />}
      {report && <Remarks title="Mended or assumed" remarks={report.warnings} />}
      {(asksEncoding || asksLayout) && (
        <div className="reading-retry stack">
          {asksEncoding && (
            <EncodingField
              sample={sample}
              encoding={reading.encoding}
              onEncoding={(encoding) => setReading({ ...reading, encoding })}
            />
          )}
          {asksLayout && <TableFields reading={reading} onChange={setReading} />}
          <Button onPress={() => start({ files, query: { ...query, ...reading } })}>Try again</Button>
        </div>
      )}
    </>
  );
}
