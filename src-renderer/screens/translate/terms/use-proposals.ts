import type { RankedTranslation } from '../../../../src-shared/concordance.ts';
import type { LanguageSide } from '../../../../src-shared/models.ts';
import type { MemoryView } from '../../../../src-shared/view.ts';
import { useConcordance } from '../../../api/concordance.ts';
import { useDebounced } from '../../../hooks/use-debounced.ts';

const MOST_PROPOSALS = 5;
const TYPING_PAUSE_MS = 200;

/** How the examples translate a phrase. What `context`, the segment's other side, has itself comes first. */
export function useProposals(
  view: MemoryView,
  side: LanguageSide,
  phrase: string,
  context: string,
): RankedTranslation[] {
  const text = useDebounced(phrase, TYPING_PAUSE_MS);
  const { data } = useConcordance(view, { text, side, limit: 0 });
  if (data?.query.text !== phrase) return [];
  const isInContext = ({ text }: RankedTranslation): number =>
    Number(context.toLowerCase().includes(text.toLowerCase()));
  const whole = data.translations.filter(({ text }) => !text.includes(' … '));
  const [usual] = whole;
  // A part of the usual translation is in the context whenever that one is, and often when it is not.
  const rank = (each: RankedTranslation): number =>
    each === usual || !usual.key.includes(each.key) ? isInContext(each) : 0;
  return whole.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_PROPOSALS);
}
