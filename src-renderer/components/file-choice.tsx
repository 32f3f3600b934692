import { ArrowUpDown, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Formats } from '../../src-shared/formats.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { useFormatNames } from '../api/formats.ts';
import { formatSize, languageName } from '../text/format.ts';
import { asLineAligned } from '../text/line-aligned.ts';
import { Button } from './button.tsx';
import './file-choice.css';

export interface ChosenFiles {
  files: File[];
  /** The files are a source text and its translation, line by line. */
  parallel: boolean;
}

export function chooseFiles(files: File[], languages: LanguagePair, formats: Formats): ChosenFiles {
  const pair = asLineAligned(files, languages, formats);
  return { files: pair ?? files, parallel: pair !== undefined };
}

/** The names of the formats that are imported or translated, for a sentence. */
export function FormatNames({ of }: { of: 'imports' | 'documents' }): string {
  return useFormatNames(of);
}

interface Props {
  chosen: ChosenFiles;
  languages: LanguagePair;
  onChange(chosen: ChosenFiles): void;
}

/** Lists the chosen files. Of two, the user can say that they are line-aligned, and which is the source. */
export function FileChoice({ chosen: { files, parallel }, languages, onChange }: Props): ReactElement {
  return (
    <div className="field">
      <ul className="file-list" tabIndex={files.length > 5 ? 0 : undefined}>
        {files.map((file, position) => (
          <li key={`${file.name} ${file.size} ${file.lastModified}`} className="row">
            <FileText />
            <span className="grow">{file.name}</span>
            {parallel && <strong>{languageName(position === 0 ? languages.source : languages.target)}</strong>}
            <span className="caption">{formatSize(file.size)}</span>
          </li>
        ))}
      </ul>
      {files.length === 2 && (
        <div className="row">
          <label className="choice grow">
            <input type="checkbox" checked={parallel} onChange={() => onChange({ files, parallel: !parallel })} />
            They translate each other, line by line
          </label>
          <Button
            variant="quiet"
            icon={ArrowUpDown}
            isDisabled={!parallel}
            onPress={() => onChange({ files: files.toReversed(), parallel })}
          >
            Swap
          </Button>
        </div>
      )}
    </div>
  );
}
