import type { ReactElement } from 'react';
import { Legend } from '../../../components/provenance/legend.tsx';

export function SuggestionLegend(): ReactElement {
  return (
    <Legend>
      <li data-doubtful title="More likely than not to need an edit.">
        Doubtful
      </li>
    </Legend>
  );
}
