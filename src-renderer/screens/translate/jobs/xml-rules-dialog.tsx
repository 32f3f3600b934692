import { ListChecks } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Direction, DocumentPreview } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import type { XmlChoice, XmlItem, XmlPreview } from '../../../../src-shared/xml-rules.ts';
import { useMemory } from '../../../api/memory.ts';
import type { NewDocuments } from '../../../api/translation-jobs.ts';
import { useSaveXmlRules, useXmlPreview, type XmlFiles } from '../../../api/xml-rules.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { countOf } from '../../../text/format.ts';
import './xml-rules.css';

/** Without its namespace. */
const kindName = (kind: string): string =>
  /^(DITA|Android layout)$/.test(kind) ? kind : `<${kind.replace(/^\{.*\}/, '')}>`;

interface Props extends NewDocuments {
  direction: Direction;
  previews?: DocumentPreview[];
}

/** A button for each kind of XML among the files that are about to join a job. */
export function XmlRulesButtons({ previews = [], files, ...reading }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const kinds = [...new Set(previews.flatMap(({ xmlKind }) => xmlKind ?? []))];
  // An archive has no preview under its own name, and may hold any kind.
  const mayHold = ({ name }: File): boolean =>
    previews.every((preview) => preview.name !== name || preview.xmlKind === chosen);
  return (
    <>
      {kinds.map((kind) => (
        <div key={kind} className="row">
          <Button icon={ListChecks} onPress={() => setChosen(kind)}>
            {`Choose the text in ${kindName(kind)} files…`}
          </Button>
        </div>
      ))}
      {chosen && (
        <XmlRulesDialog {...reading} kind={chosen} files={files.filter(mayHold)} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}

function XmlRulesDialog({ onClose, ...files }: XmlFiles & { onClose(): void }): ReactElement {
  const { kind, direction } = files;
  const [changed, setChanged] = useState<XmlChoice[]>();
  const { data: preview, error, isPlaceholderData } = useXmlPreview(files, changed);
  const saving = useSaveXmlRules();
  const choices = changed ?? preview?.rules.choices ?? [];

  function choose(choice: XmlChoice): void {
    const old = choices.find(({ name }) => name === choice.name);
    setChanged([...choices.filter((one) => one !== old), { ...old, ...choice }]);
  }

  return (
    <FormDialog
      title={`The text in ${kindName(kind)} files`}
      submitLabel="Save"
      isIncomplete={!preview}
      saving={saving}
      onSubmit={() => saving.mutate({ kind, choices }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <div className="row dialog-wide">
        <p className="grow muted">
          Tick what is to be translated, and which elements stand inline, as tags within a sentence. This memory keeps
          the choice for the next such files. Documents that are in a job already stay as they are.
        </p>
        <Button isDisabled={choices.length === 0} onPress={() => setChanged([])}>
          Use the defaults
        </Button>
      </div>
      {preview ? (
        <div className="xml-rules">
          <div className="xml-pane">
            <table className="table" aria-label="Elements and attributes">
              <thead>
                <tr>
                  <th>Element or attribute</th>
                  <th>Text</th>
                  <th>Inline</th>
                </tr>
              </thead>
              <tbody>
                {preview.outline.map((item) => (
                  <ItemRow
                    key={item.name}
                    item={item}
                    choice={choices.find(({ name }) => name === item.name)}
                    onChoose={choose}
                  />
                ))}
              </tbody>
            </table>
          </div>
          <Segments preview={preview} direction={direction} isStale={isPlaceholderData} />
        </div>
      ) : (
        !error && <Waiting>Reading…</Waiting>
      )}
      <Failure error={error} />
    </FormDialog>
  );
}

interface RowProps {
  item: XmlItem;
  choice?: XmlChoice;
  onChoose(choice: XmlChoice): void;
}

function ItemRow({ item, choice, onChoose }: RowProps): ReactElement {
  const { name, count, sample, isMarked } = item;
  const [element, attribute] = name.split('/');
  const text = isMarked ? item.text : (choice?.text ?? item.text);
  const inline = choice?.inline ?? item.inline;
  return (
    <tr data-attribute={attribute}>
      <th scope="row">
        <code>{attribute ?? `<${element}>`}</code> <span className="caption">× {count.toLocaleString('en')}</span>
        {isMarked && <span className="caption">, set by the file</span>}
        {sample && <bdi className="caption xml-sample">{sample}</bdi>}
      </th>
      <td>
        <input
          type="checkbox"
          aria-label={`${name} is text`}
          checked={text}
          disabled={isMarked}
          onChange={() => onChoose({ name, text: !text })}
        />
      </td>
      <td>
        {inline !== undefined && (
          <input
            type="checkbox"
            aria-label={`${name} is inline`}
            checked={inline}
            onChange={() => onChoose({ name, inline: !inline })}
          />
        )}
      </td>
    </tr>
  );
}

interface SegmentsProps {
  preview: XmlPreview;
  direction: Direction;
  isStale: boolean;
}

function Segments({ preview: { segments, words, shown }, direction, isStale }: SegmentsProps): ReactElement {
  const { source: language } = facing(direction, useMemory().languages);
  const numbered = shown.map((segment, at) => ({ ...segment, number: at + 1 }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus
    <section className="xml-pane" aria-label="Preview" aria-busy={isStale} tabIndex={0}>
      <p className="xml-total" role="status">
        {countOf(segments, 'segment')} · {countOf(words, 'word')}
        {segments > shown.length && <span className="caption">, of which the first {shown.length} are shown</span>}
      </p>
      <ol>
        {numbered.map(({ number, source, place, locked }) => (
          <li key={number}>
            <SegmentText segment={source} lang={language} />
            <span className="caption">{[place, locked && 'locked'].filter(Boolean).join(', ')}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
