import { FolderInput } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { Button } from '../../components/button.tsx';
import { ImportFlow } from '../../import/import-flow.tsx';
import { useDroppedFiles } from '../../import/import-provider.tsx';

/** Files that are picked or dropped here are taken as terms, whatever their format. */
export function ImportTerms(): ReactElement {
  const [files, setFiles] = useState<File[]>();
  useDroppedFiles('Drop to import terms', setFiles);
  return (
    <>
      <FileTrigger allowsMultiple onSelect={(picked) => picked?.length && setFiles([...picked])}>
        <Button variant="quiet" icon={FolderInput}>
          Import terms…
        </Button>
      </FileTrigger>
      {files && (
        <ImportFlow
          key={files.map(({ name }) => name).join()}
          files={files}
          asTerms
          onEnd={() => setFiles(undefined)}
        />
      )}
    </>
  );
}
