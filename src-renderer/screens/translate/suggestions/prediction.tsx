import { useEffect } from 'react';
import { isBlank } from '../../../../src-shared/translation-job.ts';
import { usePreference } from '../../../api/preferences.ts';
import { useEditor, useSelected } from '../editor/context.ts';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { isDone } from '../editor/state/segment-list.ts';
import { follows } from '../editor/target/continuation.ts';
import { composersAmong, isExact, type Offer, provenanceOfCompleted } from './offers.ts';
import { useContinuation } from './use-continuation.ts';
import { insertOffer, useSuggesting } from './use-suggesting.ts';

/** Keeps the field's completion supplied. Where no engine shows, only matches are continued. */
export function Prediction(): null {
  const { job, session } = useEditor();
  const { offers } = useSuggesting();
  const [isOn, setOn] = usePreference('predictiveTyping');
  const field = useSelected(({ field }) => field);
  const active = useSelected(({ active }) => active);
  const [engines] = usePreference('editorEngines');
  // A repair needs a match, so any other engine leads before it.
  const lead = composersAmong(engines).find((engine) => engine !== 'repair');
  const composer = job.settings.machineTranslation ? lead : undefined;
  const typed = active.target.text;
  const isOpen = isOn && !isDone(active);

  const leads = ({ match, composers }: Offer): boolean =>
    !composer || composers.includes(composer) || (match !== undefined && isExact(match));
  const leading = offers.filter((offer) => !offer.outside && leads(offer));
  const isTypingAtEnd = Boolean(field?.hasFocus() && !field.isComposing && field.selection().start === typed.length);
  const continuation = useContinuation(
    typed,
    isOpen &&
      composer !== undefined &&
      typed !== '' &&
      isTypingAtEnd &&
      !leading.some(({ target }) => follows(target, typed)),
  );
  const wholes = isOpen ? [...leading.map(({ target }) => target), ...(continuation ? [continuation] : [])] : [];
  useEffect(() => field?.predict(wholes));

  const accept = (amount: 'word' | 'all'): boolean | undefined =>
    field?.accept(amount, (text) => provenanceOfCompleted(leading, text));

  useHandlers({
    // Tab stays in the field even when a completion has just gone, or the next letters would be lost. Escape lets it out.
    acceptWord: () => accept('word') || (isOpen && !field?.isDismissed()),
    acceptAll() {
      if (isBlank(session.active.target) && field?.hasGhost() && leading[0]) insertOffer(session, leading[0]);
      else accept('all');
    },
    dismissCompletion: () => field?.dismiss(),
    togglePrediction() {
      setOn(!isOn);
      session.notify({ message: `Predictive typing is ${isOn ? 'off' : 'on'}.` });
    },
  });
  return null;
}
