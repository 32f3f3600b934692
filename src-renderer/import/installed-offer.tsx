import { PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { INSTALLED_COLLECTION } from '../../src-shared/import.ts';
import { useInstalledCatalogs } from '../api/imports.ts';
import { useMemory } from '../api/memory.ts';
import { Button } from '../components/button.tsx';
import { countOf, formatSize } from '../text/format.ts';
import { useImportInstalledCatalogs } from './import-provider.tsx';

/** Offers the translations of this computer's programs, if it has any in the memory's languages. */
export function InstalledOffer(): ReactNode {
  const { data } = useInstalledCatalogs();
  const isImported = useMemory().collections.some(({ name }) => name === INSTALLED_COLLECTION);
  const start = useImportInstalledCatalogs();
  if (!data?.files) return null;
  return (
    <div className="installed-offer row">
      <span className="grow">
        The programs on this computer come with {countOf(data.files, 'catalog')} of translations in these languages (
        {formatSize(data.bytes)}).
      </span>
      <Button icon={PackageOpen} onPress={start}>
        {isImported ? 'Import them again' : 'Import them'}
      </Button>
    </div>
  );
}
