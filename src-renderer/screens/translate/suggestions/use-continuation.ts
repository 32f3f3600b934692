import { useEffect, useEffectEvent, useState } from 'react';
import type { Segment } from '../../../../src-shared/segment.ts';
import { useComplete } from '../../../api/completions.ts';
import { useEditor } from '../editor/context.ts';
import { follows } from '../editor/target/continuation.ts';
import { useSuggesting } from './use-suggesting.ts';

/** Ahead of every suggestion in the lane. */
const URGENT = -1;

/** The engine's continuation of the typed text, as a whole translation. One request is under way at most. */
export function useContinuation(typed: string, isNeeded: boolean): Segment | undefined {
  const { job, session } = useEditor();
  const { segment, lane } = useSuggesting();
  const complete = useComplete(job.settings);
  const [last, setLast] = useState<{ source: Segment; typed: string; whole?: Segment }>();
  const [isAsking, setAsking] = useState(false);
  const own = last?.source === segment.source ? last : undefined;
  const isAnswered = own?.typed === typed || (own?.whole && typed.startsWith(own.typed) && follows(own.whole, typed));
  const wants = isNeeded && !isAnswered && !isAsking && complete !== undefined;

  const ask = useEffectEvent(async () => {
    const { source } = segment;
    let text = typed;
    setAsking(true);
    const rest = await lane
      .run(
        async () => {
          // More may have been typed while it waited for its turn.
          if (session.active.source === source) text = session.active.target.text;
          return complete?.(source, text);
        },
        () => URGENT,
      )
      // The panel tells of an engine that fails, and typing goes on without it.
      .catch(() => undefined);
    const tags = rest?.tags.map((tag) => ({ ...tag, at: tag.at + text.length })) ?? [];
    setLast({ source, typed: text, whole: rest?.text ? { text: text + rest.text, tags } : undefined });
    setAsking(false);
  });
  useEffect(() => {
    if (wants) void ask();
  }, [wants]);
  return own?.whole;
}
