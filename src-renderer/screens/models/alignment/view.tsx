import { RotateCcw } from 'lucide-react';
import { Fragment, type ReactElement, useMemo, useState } from 'react';
import { type AlignmentComparison, type AlignmentModel, LANGUAGE_SIDES } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { SegmentText } from '../../../components/segment-text.tsx';
import { MODELS } from '../alignment-models.ts';
import { Difference } from './difference.tsx';
import { Lines } from './lines.tsx';
import { compareLinks, type Drawing, type Focus, litWords, toggled, wordsOf } from './links.ts';
import { Matrix } from './matrix.tsx';
import { ModelSwitch } from './model-switch.tsx';
import { useCorrection } from './use-correction.ts';

interface Props {
  example: AlignmentComparison;
  /** A newer state of the example is on its way. */
  isStale: boolean;
  /** The model to compare the links in use with, if any. */
  model?: AlignmentModel;
  onModelChange(model?: AlignmentModel): void;
}

export function AlignmentView({ example, isStale, model, onModelChange }: Props): ReactElement {
  const { languages } = useMemory();
  const { links, save, reset, error } = useCorrection(example, isStale);
  const [focus, setFocus] = useState<Focus>({});
  const { source, target, sourceTokens, targetTokens } = example;
  const tokens = { source: sourceTokens, target: targetTokens };
  const proposal = model && example.models[model];
  const drawing: Drawing = {
    words: useMemo(
      () => ({ source: wordsOf(source, sourceTokens), target: wordsOf(target, targetTokens) }),
      [source, target, sourceTokens, targetTokens],
    ),
    links: useMemo(() => compareLinks(links, proposal?.links), [links, proposal]),
    onToggle: (link) => save(toggled(links, link)),
    onFocus: setFocus,
  };
  return (
    <>
      <div className="alignment-head row">
        <h2>Example {example.id}</h2>
        <span className="grow muted" role="status">
          {example.corrected
            ? 'Corrected by you. These links are kept through every training.'
            : `Linked by ${MODELS[example.trainedWith].label}`}
        </span>
        {example.corrected && (
          <Button icon={RotateCcw} onPress={reset}>
            Reset links
          </Button>
        )}
      </div>
      <div className="alignment-texts">
        {LANGUAGE_SIDES.map((side) => (
          <SegmentText
            key={side}
            lang={languages[side]}
            segment={example[side]}
            marks={{ lit: litWords(side, focus, drawing.links).map((word) => tokens[side][word]) }}
          />
        ))}
      </div>
      <ModelSwitch inUse={links} models={example.models} model={model} onChange={onModelChange} />
      {model && <Difference model={model} proposal={proposal} links={drawing.links} onAdopt={save} />}
      <Failure error={error} />
      <div className="alignment-figures">
        <Lines {...drawing} focus={focus} />
        <Matrix {...drawing} />
      </div>
      <section>
        <h3>
          Notation <span className="caption">each word with the places of its translation, as in Brown et al.</span>
        </h3>
        <dl className="notations">
          <Notation name="In use" text={example.notation} />
          {model && proposal && <Notation name={MODELS[model].label} text={proposal.notation} />}
        </dl>
      </section>
    </>
  );
}

/** The first word gives the line its direction. The rest are isolated, so that mixed scripts keep their order. */
function Notation({ name, text }: { name: string; text: string }): ReactElement {
  const [first, ...rest] = text.split(' ');
  return (
    <>
      <dt className="caption">{name}</dt>
      <dd className="segment" lang={useMemory().languages.source} dir="auto">
        {first}
        {[...rest.entries()].map(([place, word]) => (
          <Fragment key={place}>
            {' '}
            <bdi>{word}</bdi>
          </Fragment>
        ))}
      </dd>
    </>
  );
}
