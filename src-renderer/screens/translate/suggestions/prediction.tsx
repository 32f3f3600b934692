import { useEffect, useEffectEvent, useState } from 'react';
import type { Segment } from '../../../../src-shared/segment.ts';
import { isBlank } from '../../../../src-shared/translation-job.ts';
import { useComplete } from '../../../api/completions.ts';
import { usePreference } from '../../../api/preferences.ts';
import { useEditor, useSelected } from '../editor/context.ts';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { isDone } from '../editor/state/segment-list.ts';
import { follows } from '../editor/target/continuation.ts';
import { isExact, type Offer } from './offers.ts';
import { insertOffer, useSuggesting } from './use-suggesting.ts';

/** Ahead of every suggestion in the lane. */
const URGENT = -1;

/** The engine's continuation of the typed text, as a whole translation. One request is under way at most. */
function useContinuation(typed: string, isNeeded: boolean): Segment | undefined {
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

/** Keeps the field's completion supplied. Where the job forbids machine translation, only matches are continued. */
export function Prediction(): null {
  const { job, session } = useEditor();
  const { offers } = useSuggesting();
  const [isOn, setOn] = usePreference('predictiveTyping');
  const field = useSelected(({ field }) => field);
  const active = useSelected(({ active }) => active);
  const { machineTranslation } = job.settings;
  const typed = active.target.text;
  const isOpen = isOn && !isDone(active);

  const leads = ({ match, composers }: Offer): boolean =>
    !machineTranslation || composers.includes('best') || (match !== undefined && isExact(match));
  const leading = offers.filter(leads);
  const isTypingAtEnd = Boolean(field?.hasFocus() && !field.isComposing && field.selection().start === typed.length);
  const continuation = useContinuation(
    typed,
    isOpen &&
      machineTranslation &&
      typed !== '' &&
      isTypingAtEnd &&
      !leading.some(({ target }) => follows(target, typed)),
  );
  const wholes = isOpen ? [...leading.map(({ target }) => target), ...(continuation ? [continuation] : [])] : [];
  useEffect(() => field?.predict(wholes));

  useHandlers({
    // Tab stays in the field even when a completion has just gone, or the next letters would be lost. Escape lets it out.
    acceptWord: () => field?.accept('word') || (isOpen && !field?.isDismissed()),
    acceptAll() {
      if (isBlank(session.active.target) && field?.hasGhost() && leading[0]) insertOffer(session, leading[0]);
      else field?.accept('all');
    },
    dismissCompletion: () => field?.dismiss(),
    togglePrediction() {
      setOn(!isOn);
      session.notify({ message: `Predictive typing is ${isOn ? 'off' : 'on'}.` });
    },
  });
  return null;
}
