import { FolderInput } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMemory } from '../api/memory.ts';
import { Button } from '../components/button.tsx';
import { ExportMenu } from '../components/export-menu.tsx';
import { useChooseImport } from '../import/import-provider.tsx';
import { SCREENS } from '../screens/screens.ts';
import { MemoryMenu } from './memory-menu.tsx';
import { ThemeMenu } from './theme-menu.tsx';
import { screenAddress, useScreen } from './use-screen.ts';

export function TitleBar(): ReactElement {
  const current = useScreen();
  const { key } = useMemory();
  const chooseImport = useChooseImport();
  return (
    <header className="title-bar row">
      <span className="brand row">
        <img src="/icon.svg" alt="" />
        Exempla
      </span>
      <MemoryMenu />
      <nav aria-label="Screens">
        {SCREENS.map((screen) => (
          <a key={screen.id} href={screenAddress(screen)} aria-current={screen === current ? 'page' : undefined}>
            {screen.title}
          </a>
        ))}
      </nav>
      <Button variant="quiet" icon={FolderInput} onPress={chooseImport}>
        Import
      </Button>
      <ExportMenu label="Export memory" of="examples" address={`/api/export?memory=${key}&format=`} />
      <ThemeMenu />
    </header>
  );
}
