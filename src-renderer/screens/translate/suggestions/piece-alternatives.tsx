import type { ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import type { PieceAlternative } from '../../../../src-shared/suggestion.ts';
import { isBlank } from '../../../../src-shared/translation-job.ts';
import { usePieceAlternatives } from '../../../api/completions.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { toNotation } from '../../../text/tag-notation.ts';
import { useEditor } from '../editor/context.ts';
import type { Composed, Offer } from './offers.ts';
import { swapped } from './swapping.ts';
import { useSuggesting } from './use-suggesting.ts';

interface Props {
  offer: Offer;
  composed: Composed;
  /** Of the piece among the spans. */
  index: number;
}

/** Other translations of one piece. Choosing one changes the suggestion, and the target with it. */
export function PieceAlternatives({ offer, composed, index }: Props): ReactElement {
  const { job, session, languages } = useEditor();
  const { segment, swap } = useSuggesting();
  const span = composed.spans[index];
  const { data, error } = usePieceAlternatives(segment.source, composed.target.text, span, job.settings);

  /** What the translator has typed is kept: there only the piece's words are replaced, or else the new ones added. */
  function choose(alternative: PieceAlternative): void {
    const changed = swapped(composed, index, alternative);
    const { target } = session.active;
    const words = span.text.trim();
    const start = target.text.indexOf(words);
    const range =
      start >= 0 && start === target.text.lastIndexOf(words) ? { start, end: start + words.length } : undefined;
    swap(offer, changed);
    if (isBlank(target) || toNotation(target) === toNotation(composed.target)) {
      session.fill(changed.target, { origin: 'machine' });
    } else session.insertText(alternative.text.trim(), range);
    session.field?.focus();
  }

  return (
    <Toolbar className="piece-alternatives" aria-label={`Instead of “${span.text.trim()}”`}>
      <span className="caption">Instead:</span>
      <Failure error={error} />
      {!data && !error && <Waiting>Searching…</Waiting>}
      {data?.length === 0 && <span className="muted">The memory has no other translation.</span>}
      {data?.map((alternative) => (
        <Button key={alternative.text} onPress={() => choose(alternative)}>
          <bdi lang={languages.target}>{alternative.text.trim()}</bdi>
        </Button>
      ))}
    </Toolbar>
  );
}
