import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { EDITOR_ENGINES, type EditorEngine, USUAL_EDITOR_ENGINES } from '../../../../src-shared/suggestion.ts';
import { usePreference } from '../../../api/preferences.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { CheckField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { MAKERS, withMatch } from './offers.ts';
import './suggestions.css';

interface Choice {
  engine: EditorEngine;
  isShown: boolean;
}

function choicesFrom(engines: EditorEngine[]): Choice[] {
  const shown = withMatch(engines);
  return [...new Set([...shown, ...EDITOR_ENGINES])].map((engine) => ({ engine, isShown: shown.includes(engine) }));
}

/** Which engines the editor asks, and the order of their suggestions. */
export function EnginesDialog({ onClose }: { onClose(): void }): ReactElement {
  const [engines, setEngines] = usePreference('editorEngines');
  const [choices, setChoices] = useState(() => choicesFrom(engines));
  function move(from: number, to: number): void {
    if (choices[to]) setChoices(choices.with(from, choices[to]).with(to, choices[from]));
  }
  function save(): void {
    setEngines(choices.flatMap(({ engine, isShown }) => (isShown ? engine : [])));
    onClose();
  }
  return (
    <FormDialog title="Engines" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <p className="muted">Exact matches come first, and then these, in this order. A hidden engine does no work.</p>
      <ol className="engine-choices" aria-label="Engines">
        {choices.map(({ engine, isShown }, at) => {
          const { label, summary } = MAKERS[engine];
          return (
            <li key={engine} className="row">
              <div className="grow">
                <CheckField
                  label={label}
                  hint={summary}
                  value={isShown}
                  isDisabled={engine === 'tm'}
                  onChange={(now) => setChoices(choices.with(at, { engine, isShown: now }))}
                />
              </div>
              <IconButton icon={ArrowUp} label={`Move ${label} up`} onPress={() => move(at, at - 1)} />
              <IconButton icon={ArrowDown} label={`Move ${label} down`} onPress={() => move(at, at + 1)} />
            </li>
          );
        })}
      </ol>
      <div>
        <Button onPress={() => setChoices(choicesFrom(USUAL_EDITOR_ENGINES))}>Restore the defaults</Button>
      </div>
    </FormDialog>
  );
}
