import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Span } from '../../../src-shared/suggestion.ts';
import { MAX_TERM_LENGTH } from '../../../src-shared/terms.ts';
import { useForbidTerm } from '../../api/terms.ts';
import { Button } from '../button.tsx';
import { Failure } from '../feedback.tsx';
import { useCiting } from './citing.ts';

const EDGE_MARKS = /^[\s.,;:!?…。，、；：！？]+|[\s.,;:!?…。，、；：！？]+$/gu;

/**
 * Makes a piece a forbidden translation of its source words, or of the whole source if it has none of its own. A term
 * is edited under Terms instead, and a word that the memory does not know has no other translation.
 */
export function NeverButton({ source, span }: { source: string; span: Span }): ReactNode {
  const { direction } = useCiting().view;
  const forbid = useForbidTerm();
  const [starts, ends] = [span.source.map(({ start }) => start), span.source.map(({ end }) => end)];
  const words = starts.length > 0 ? source.slice(Math.min(...starts), Math.max(...ends)) : source;
  const pair = { source: words.replace(EDGE_MARKS, ''), target: span.text.replace(EDGE_MARKS, '') };
  const fits = Object.values(pair).every((text) => /\p{L}/u.test(text) && text.length <= MAX_TERM_LENGTH);
  if (!fits || span.origin === 'term' || span.unknown || direction !== 'forward') return null;
  return (
    <>
      <div className="row">
        <Button icon={Ban} isDisabled={forbid.isPending} onPress={() => forbid.mutate(pair)}>
          Never translate this so
        </Button>
      </div>
      <Failure error={forbid.error} />
    </>
  );
}
