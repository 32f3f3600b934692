import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ToggleButton, ToggleButtonGroup, Tooltip, TooltipTrigger } from 'react-aria-components';
import type { EngineName } from '../../src-shared/suggestion.ts';
import { ENGINES, inColumnOrder, OFFERED_ENGINES } from '../text/engines.ts';
import './engine-picker.css';

interface Props {
  /** By default, all. */
  offered?: EngineName[];
  engines: EngineName[];
  onChange(engines: EngineName[]): void;
}

/** Switches engines on and off. One always stays on. */
export function EnginePicker({ offered = OFFERED_ENGINES, engines, onChange }: Props): ReactElement {
  return (
    <ToggleButtonGroup
      className="engine-picker"
      aria-label="Engines"
      selectionMode="multiple"
      disallowEmptySelection
      selectedKeys={engines}
      onSelectionChange={(keys) => onChange(inColumnOrder([...keys]))}
    >
      {offered.map((engine) => (
        <TooltipTrigger key={engine} delay={500}>
          <ToggleButton id={engine} className="engine-toggle row">
            {engines.includes(engine) ? <Check /> : <Plus />}
            {ENGINES[engine].label}
          </ToggleButton>
          <Tooltip className="tooltip" offset={6}>
            {ENGINES[engine].summary}
          </Tooltip>
        </TooltipTrigger>
      ))}
    </ToggleButtonGroup>
  );
}
