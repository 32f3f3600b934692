import { Unplug } from 'lucide-react';
import { Activity, type ReactElement, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Unreachable } from '../api/client.ts';
import { useFormatsQuery } from '../api/formats.ts';
import { MemoryContext, useMemory, useMemoryStatus } from '../api/memory.ts';
import { usePreferences } from '../api/preferences.ts';
import { BackupNotices, RestoreOffer } from '../backups/backup-notices.tsx';
import { EmptyState, Failure } from '../components/feedback.tsx';
import { Toasts } from '../components/toast.tsx';
import { ImportProvider } from '../import/import-provider.tsx';
import { SCREENS } from '../screens/screens.ts';
import { ScreenBoundary } from './screen-boundary.tsx';
import { StatusBar } from './status-bar.tsx';
import { TitleBar } from './title-bar.tsx';
import { useScreen } from './use-screen.ts';
import './frame.css';

export function App(): ReactNode {
  const status = useMemoryStatus();
  const preferences = usePreferences();
  const formats = useFormatsQuery();
  const error = status.error ?? preferences.error ?? formats.error;
  if (!status.data || !preferences.data || !formats.data) {
    return (
      error && (
        <main className="frame">
          <EmptyState icon={Unplug} title="Exempla cannot start">
            <p>{error.message}</p>
            {!(error instanceof Unreachable) && <RestoreOffer of="open" />}
          </EmptyState>
        </main>
      )
    );
  }
  return (
    <MemoryContext value={status.data}>
      {/* Nothing typed for one memory is carried over to another. */}
      <ImportProvider key={status.data.key}>
        <div className="frame">
          <TitleBar />
          <Failure error={error} />
          <BackupNotices />
          <Screens />
          <StatusBar />
        </div>
      </ImportProvider>
      <Toasts />
    </MemoryContext>
  );
}

/** A screen is loaded on its first visit, and keeps its state while another is shown. */
function Screens(): ReactElement {
  const { name } = useMemory();
  const current = useScreen();
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  useEffect(() => {
    document.title = `${name} · ${current.title} · Exempla`;
  }, [name, current]);
  return (
    <main className="screen">
      <h1 className="visually-hidden">{current.title}</h1>
      {SCREENS.filter((screen) => visited.includes(screen)).map((screen) => (
        <Activity key={screen.id} mode={screen === current ? 'visible' : 'hidden'}>
          <ScreenBoundary>
            <Suspense>
              <screen.View />
            </Suspense>
          </ScreenBoundary>
        </Activity>
      ))}
    </main>
  );
}
