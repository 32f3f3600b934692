import type { ReactElement } from 'react';
import type { Range } from '../../../src-shared/segment.ts';
import type { Translation } from '../../../src-shared/suggestion.ts';
import { Pieces } from '../../components/provenance/pieces.tsx';
import { isKeyFor } from '../../hooks/shortcuts.ts';
import { type Place, useAttention } from './attention.ts';
import { INSPECTOR_ID } from './inspector/inspector.tsx';

interface Props {
  translation: Translation;
  differs: Range[];
  place: Place;
  /** The sentence that was translated. */
  source: string;
}

/** The pieces of one cell, which the inspector follows. */
export function ComparedPieces({ translation, differs, place, source }: Props): ReactElement {
  const { shown, choose, point, correct } = useAttention();
  return (
    <Pieces
      translation={translation}
      differs={differs}
      shown={shown?.line === place.line && shown.engine === place.engine ? shown.piece : undefined}
      onFocus={(piece) => choose({ ...place, piece })}
      onPoint={(piece) => point(piece && { ...place, piece })}
      onKeyDown={(event) => {
        if (isKeyFor('confirm', event))
          correct({ line: { number: place.line, text: source }, draft: translation.target });
        else if (event.key === 'Enter') document.getElementById(INSPECTOR_ID)?.focus();
        else return;
        event.preventDefault();
      }}
    />
  );
}
