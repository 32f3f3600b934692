import { FolderInput, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../components/button.tsx';
import { useChooseFolder, useChooseImport } from './import-provider.tsx';

export function ImportButtons(): ReactElement {
  return (
    <>
      <Button variant="primary" icon={FolderInput} onPress={useChooseImport()}>
        Choose files…
      </Button>
      <Button icon={FolderOpen} onPress={useChooseFolder()}>
        Choose a folder…
      </Button>
    </>
  );
}
