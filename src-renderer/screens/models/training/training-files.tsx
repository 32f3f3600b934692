import { FilePlus, FileText, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ModelReport } from '../../../../src-shared/models.ts';
import { isUnderWay, useMemory } from '../../../api/memory.ts';
import { useRemoveExtraText } from '../../../api/training.ts';
import { useUpload } from '../../../api/upload.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { EncodingField, useTextSample } from '../../../components/reading-options.tsx';
import { countOf, languageName } from '../../../text/format.ts';

type ExtraText = ModelReport['extraTexts'][number];

export function ExtraTexts({ texts }: { texts: ExtraText[] }): ReactElement {
  const language = languageName(useMemory().languages.target);
  return (
    <section className="stack">
      <h2>Extra {language} text</h2>
      <p className="muted">
        Good {language} in your field makes suggestions more fluent, even with no source. Give plain text, one sentence
        a line.
      </p>
      {texts.length > 0 && (
        <ul className="training-files" aria-label="Extra texts">
          {texts.map((text) => (
            <TextRow key={text.id} text={text} />
          ))}
        </ul>
      )}
      <AddText />
    </section>
  );
}

function TextRow({ text: { id, name, lines } }: { text: ExtraText }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const remove = useRemoveExtraText();
  return (
    <li className="row">
      <FileText />
      <bdi className="grow">{name}</bdi>
      <span className="caption">{countOf(lines, 'line')}</span>
      <IconButton icon={Trash2} label={`Remove ${name}`} onPress={() => setAsking(true)} />
      {isAsking && (
        <Dialog
          title="Remove this text?"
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

/** An encoding is asked for only once a file has been refused for it. */
function AddText(): ReactElement {
  const { start, progress, activity, error, cause } = useUpload('extra-texts');
  const [files, setFiles] = useState<File[]>([]);
  const [encoding, setEncoding] = useState('');
  const sample = useTextSample(files);
  function add(chosen: File[]): void {
    setFiles(chosen);
    start({ files: chosen, query: {} });
  }
  return (
    <>
      <div className="row">
        <FileTrigger allowsMultiple onSelect={(chosen) => chosen?.length && add([...chosen])}>
          <Button icon={FilePlus} isPending={Boolean(progress || (activity && isUnderWay(activity)))}>
            Add text…
          </Button>
        </FileTrigger>
      </div>
      <Failure error={error} />
      {activity?.error && <Notice tone="bad">{activity.error}</Notice>}
      {cause === 'encoding' && sample && (
        <div className="encoding-retry stack">
          <EncodingField sample={sample} encoding={encoding} onEncoding={setEncoding} />
          <Button onPress={() => start({ files, query: { encoding } })}>Try again</Button>
        </div>
      )}
    </>
  );
}
