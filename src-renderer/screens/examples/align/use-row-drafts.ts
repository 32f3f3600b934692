import { useMemo } from 'react';
import type { StoredPairing } from '../../../../src-shared/pairing.ts';
import type { Subject } from '../../../drafts/draft-store.ts';
import { useDraftKeys } from '../../../drafts/use-draft.ts';

/** Any edit above a row moves it, so it is known by its words, and by how many rows before it have the same. */
function keysOf({ id, rows }: StoredPairing): string[] {
  const seen = new Map<string, number>();
  return rows.map(({ source, target }) => {
    const words = JSON.stringify([source, target].map((side) => side.map(({ text }) => text)));
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return `row ${id} ${seen.get(words)} ${words}`;
  });
}

export interface RowDrafts {
  subjectAt(place: number): Subject;
  /** The place of the first row that has a draft. */
  drafted?: number;
}

export function useRowDrafts(pairing: StoredPairing, isEditing: boolean): RowDrafts {
  const { id, source } = pairing;
  const drafted = useDraftKeys().filter((key) => key.startsWith(`row ${id} `));
  // A long document's keys take a while, and most of a review needs none.
  const isWanted = isEditing || drafted.length > 0;
  const keys = useMemo(() => (isWanted ? keysOf(pairing) : []), [isWanted, pairing]);
  const first = keys.findIndex((key) => drafted.includes(key));
  return {
    subjectAt: (place) => ({
      key: keys[place],
      label: `Row ${place + 1} of the alignment of ${source}, on Examples`,
      owner: { kind: 'pairing', id },
    }),
    drafted: first < 0 ? undefined : first,
  };
}
