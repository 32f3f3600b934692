import { ArrowLeftRight, ArrowRight, Columns3, Library } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { outsideLabel } from '../../../src-shared/outside.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import { useMemory } from '../../api/memory.ts';
import { useOutsideEngine } from '../../api/outside.ts';
import { usePreference } from '../../api/preferences.ts';
import { useHasExamples } from '../../api/references.ts';
import { useModelState } from '../../api/view.ts';
import { Button } from '../../components/button.tsx';
import { EnginePicker } from '../../components/engine-picker.tsx';
import { EmptyState } from '../../components/feedback.tsx';
import { CheckField } from '../../components/fields.tsx';
import { FormatNames } from '../../components/file-choice.tsx';
import { CitingContext } from '../../components/provenance/citing.ts';
import { Splitter } from '../../components/splitter.tsx';
import { isKeyFor, keyLabel, useShortcut } from '../../hooks/shortcuts.ts';
import { useDebounced } from '../../hooks/use-debounced.ts';
import { ImportButtons } from '../../import/import-buttons.tsx';
import { InstalledOffer } from '../../import/installed-offer.tsx';
import { countOf, languageName } from '../../text/format.ts';
import { AttentionContext, useAttentionState } from './attention.ts';
import { useDraftedSentences } from './correction-form.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { lineAt, splitLines } from './lines.ts';
import { Results } from './results.tsx';
import { useInput } from './use-input.ts';
import './compare.css';

const TYPING_PAUSE_MS = 200;

export default function CompareScreen(): ReactElement {
  const memory = useMemory();
  const hasExamples = useHasExamples();
  const [{ text, direction, isHeldBack }, changeInput] = useInput();
  const drafted = useDraftedSentences(direction);
  const languages = facing(direction, memory.languages);
  // Starts the other direction's models while the user is still typing.
  useModelState({ direction });
  const [engines, setEngines] = usePreference('compareEngines');
  const settledText = useDebounced(text, TYPING_PAUSE_MS);
  const lines = useMemo(() => splitLines(settledText), [settledText]);
  const [hidesAgreed, setHidesAgreed] = useState(false);
  const outside = useOutsideEngine();
  const attention = useAttentionState();
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcut('focusSource', () => field.current?.focus());

  function changeText(changed: string): void {
    changeInput({ text: changed });
    attention.clear();
    attention.write();
  }

  function turnRound(): void {
    changeInput({ direction: direction === 'forward' ? 'reverse' : 'forward' });
    attention.clear();
    attention.correct(undefined);
    field.current?.focus();
  }

  return (
    <AttentionContext value={attention}>
      <div className="compare-input">
        <div className="row">
          <label className="caption" htmlFor="compare-source">
            {languageName(languages.source)} text
          </label>
          <div className="grow">
            <Button variant="quiet" icon={ArrowLeftRight} onPress={turnRound}>
              Switch to {languageName(languages.target)} → {languageName(languages.source)}
            </Button>
          </div>
          <CheckField label="Only disagreements" value={hidesAgreed} onChange={setHidesAgreed} />
          {outside && (
            <CheckField
              label={outsideLabel(outside)}
              value={!isHeldBack}
              onChange={(isOn) => changeInput({ isHeldBack: !isOn })}
            />
          )}
          <EnginePicker engines={engines} onChange={setEngines} />
        </div>
        <textarea
          id="compare-source"
          ref={field}
          className="input"
          lang={languages.source}
          dir="auto"
          placeholder="Type or paste the text to translate, one segment a line"
          spellCheck={false}
          // biome-ignore lint/a11y/noAutofocus: typing here is all that the screen is for.
          autoFocus
          value={text}
          onChange={({ target }) => changeText(target.value)}
          onFocus={attention.write}
          onKeyDown={(event) => {
            if (!isKeyFor('confirm', event)) return;
            event.preventDefault();
            const line = lineAt(text, event.currentTarget.selectionStart);
            attention.correct(line && { line });
          }}
        />
      </div>
      {lines.length + drafted.length > 0 ? (
        <CitingContext
          key={direction}
          value={{ view: { direction }, editing: attention.editing, edit: attention.edit }}
        >
          <Results
            lines={lines}
            drafted={drafted}
            hidesAgreed={hidesAgreed}
            outside={(!isHeldBack && outside) || undefined}
            engines={engines}
          />
          <Splitter label="Height of the explanation" />
          <Inspector lines={lines} engines={engines} />
        </CitingContext>
      ) : hasExamples ? (
        <Invitation direction={direction} onTry={changeText} />
      ) : (
        <EmptyMemory />
      )}
    </AttentionContext>
  );
}

/** Not among the sample memory's examples, but made of their words. */
const SAMPLE_SENTENCES = {
  forward: [
    'Unplug the oven before replacing the door seal.',
    'Check that the drain hose is not blocked.',
    'If code E34 appears on the display, close the tap.',
  ],
  reverse: [
    'Débranchez le four avant de remplacer le joint de porte.',
    'Vérifiez que le tuyau de vidange n’est pas bouché.',
  ],
};

function Invitation({ direction, onTry }: { direction: Direction; onTry(text: string): void }): ReactElement {
  const { name, examples } = useMemory();
  return (
    <EmptyState icon={Columns3} title="See how each engine would translate it">
      <p>
        Type a sentence above, and it is translated from the {countOf(examples, 'example')} in this memory. Point at any
        piece of a translation to see the examples behind it.
      </p>
      {name === 'Sample' && (
        <div className="try-sentences">
          {SAMPLE_SENTENCES[direction].map((sentence) => (
            <Button key={sentence} variant="quiet" icon={ArrowRight} onPress={() => onTry(sentence)}>
              {sentence}
            </Button>
          ))}
        </div>
      )}
      <p>
        <kbd>{keyLabel('focusSource')}</kbd> text &emsp; <kbd>{keyLabel('confirm')}</kbd> correct and confirm &emsp;{' '}
        <kbd>{keyLabel('switchMemory')}</kbd> switch memory
      </p>
    </EmptyState>
  );
}

function EmptyMemory(): ReactElement {
  return (
    <EmptyState icon={Library} title="This memory is empty">
      <p>
        Drop your past translations on this window: <FormatNames of="imports" />, or two line-aligned texts. Exempla
        learns from them by itself, and nothing leaves this computer.
      </p>
      <div className="row">
        <ImportButtons />
      </div>
      <InstalledOffer />
    </EmptyState>
  );
}
