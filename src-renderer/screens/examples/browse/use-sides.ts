import type { SideChoice } from '../../../../src-shared/browsing.ts';
import { useMemory } from '../../../api/memory.ts';
import { languageName } from '../../../text/format.ts';

/** The options of a choice of sides. */
export function useSides(): { value: SideChoice; label: string }[] {
  const { languages } = useMemory();
  return [
    { value: 'both', label: 'Both sides' },
    { value: 'source', label: languageName(languages.source) },
    { value: 'target', label: languageName(languages.target) },
  ];
}
