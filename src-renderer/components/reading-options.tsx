import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ErrorCode } from '../../src-shared/errors.ts';
import { useMemory } from '../api/memory.ts';
import { encodingsFor, previewLines, sampleOf, type TextSample } from '../text/encodings.ts';
import { SelectField, TextField } from './fields.tsx';
import './reading-options.css';

/** The start of one of the files, once it has been read. */
export function useTextSample(files: File[]): TextSample | undefined {
  const [found, setFound] = useState<{ key: string; sample?: TextSample }>();
  const key = files.map(({ name, size, lastModified }) => `${name} ${size} ${lastModified}`).join();
  const read = useEffectEvent(() => sampleOf(files));
  useEffect(() => {
    let isCurrent = true;
    void read().then((sample) => isCurrent && setFound({ key, sample }));
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return found?.key === key ? found.sample : undefined;
}

interface EncodingProps {
  /** Empty for what the files declare, or else UTF-8. */
  encoding: string;
  onEncoding(encoding: string): void;
}

/** A list of encodings by language, above a few lines as the chosen one reads them. */
export function EncodingField({ sample, encoding, onEncoding }: EncodingProps & { sample?: TextSample }): ReactElement {
  const { languages } = useMemory();
  const isShown = sample && (encoding || sample.needsEncoding);
  const lines = useMemo(() => isShown && previewLines(sample, encoding || 'utf-8'), [isShown, sample, encoding]);
  return (
    <div className="field">
      <SelectField
        label="Encoding"
        options={[{ value: '', label: 'As declared, or UTF-8' }, ...encodingsFor(languages)]}
        value={encoding}
        onChange={onEncoding}
      />
      {sample?.needsEncoding && (
        <span className="field-hint">{sample.name} is not UTF-8. Choose the encoding in which it reads right.</span>
      )}
      {lines && (
        <figure className="encoding-preview" aria-label={`Preview of ${sample?.name}`}>
          <pre>{lines.join('\n')}</pre>
        </figure>
      )}
    </div>
  );
}

const MENDED_HERE: (ErrorCode | undefined)[] = ['encoding', 'columns', 'first-row'];

interface Props extends EncodingProps {
  files: File[];
  /** Why the files were last refused. */
  cause?: ErrorCode;
  children?: ReactNode;
}

/** How to read files that do not say so themselves. It is folded away until a file needs it. */
export function ReadingOptions({ files, cause, children, ...choice }: Props): ReactElement {
  const sample = useTextSample(files);
  const field = <EncodingField sample={sample} {...choice} />;
  return (
    <>
      {sample?.needsEncoding && field}
      {(children || !sample?.needsEncoding) && (
        <details className="more-options" open={MENDED_HERE.includes(cause)}>
          <summary>More options</summary>
          {!sample?.needsEncoding && field}
          {children}
        </details>
      )}
    </>
  );
}

export const AS_DECLARED = { encoding: '', columns: '', firstRow: '' };

interface TableProps<Reading> {
  reading: Reading;
  onChange(reading: Reading): void;
}

/** How to read tables whose columns are not on show. */
export function TableFields<Reading extends typeof AS_DECLARED>({
  reading,
  onChange,
}: TableProps<Reading>): ReactElement {
  return (
    <div className="field-pair">
      <TextField
        label="Columns of a table"
        placeholder="By their headings, or as 2,3"
        value={reading.columns}
        onChange={(columns) => onChange({ ...reading, columns })}
      />
      <TextField
        label="First row with a pair"
        placeholder="The one under the headings"
        type="number"
        min={1}
        value={reading.firstRow}
        onChange={(firstRow) => onChange({ ...reading, firstRow })}
      />
    </div>
  );
}
