import { ArrowUpDown, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { ReadingOptions } from '../../../components/reading-options.tsx';
import { countOf, languageName } from '../../../text/format.ts';

export interface BilingualChoice {
  source: File[];
  target: File[];
  encoding: string;
}

export const NO_FILES: BilingualChoice = { source: [], target: [], encoding: '' };

export function hasBothSides({ source, target }: BilingualChoice): boolean {
  return source.length > 0 && target.length > 0;
}

interface Props {
  choice: BilingualChoice;
  allowsMultiple?: boolean;
  onChange(choice: BilingualChoice): void;
}

/** Files in each of the memory's languages. */
export function BilingualFiles({ choice, allowsMultiple, onChange }: Props): ReactElement {
  const { languages } = useMemory();
  return (
    <>
      {(['source', 'target'] as const).map((side) => (
        <fieldset key={side} className="field">
          <legend>In {languageName(languages[side])}</legend>
          <FileTrigger
            allowsMultiple={allowsMultiple}
            onSelect={(files) => files?.length && onChange({ ...choice, [side]: [...files] })}
          >
            <Button icon={FileText}>
              <span className="chosen-file">
                {choice[side].length > 1 ? countOf(choice[side].length, 'file') : (choice[side][0]?.name ?? 'Choose…')}
              </span>
            </Button>
          </FileTrigger>
        </fieldset>
      ))}
      {hasBothSides(choice) && (
        <Button
          variant="quiet"
          icon={ArrowUpDown}
          onPress={() => onChange({ ...choice, source: choice.target, target: choice.source })}
        >
          Swap
        </Button>
      )}
      <ReadingOptions
        files={[...choice.source, ...choice.target]}
        encoding={choice.encoding}
        onEncoding={(encoding) => onChange({ ...choice, encoding })}
      />
    </>
  );
}
