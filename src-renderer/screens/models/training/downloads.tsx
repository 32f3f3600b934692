import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-aria-components';
import { MODEL_FILES, type ModelFile } from '../../../../src-shared/models.ts';
import { useMemory } from '../../../api/memory.ts';

const FILES: { model: ModelFile; name: string; purpose: string }[] = [
  { model: 'dictionary', name: 'Dictionary', purpose: 'for a spreadsheet' },
  { model: 'phrase-table', name: 'Phrase table', purpose: 'in the format of Moses' },
  { model: 'arpa', name: 'Language model', purpose: 'in the ARPA format' },
];

export function Downloads(): ReactElement {
  const { key, models } = useMemory();
  const isWaiting = Boolean(!models.canTranslate || models.job || models.halted);
  return (
    <section className="stack">
      <h2>Downloads</h2>
      <ul className="training-files">
        {FILES.map(({ model, name, purpose }) => (
          <li key={model} className="row">
            <Link
              className="row"
              href={`/api/models/export?memory=${key}&model=${model}`}
              download
              isDisabled={isWaiting}
            >
              <Download />
              {name}
            </Link>
            <span className="grow muted">{purpose}</span>
            <span className="caption">.{MODEL_FILES[model]}</span>
          </li>
        ))}
      </ul>
      {isWaiting && <p className="muted">They can be downloaded once training has ended.</p>}
    </section>
  );
}
