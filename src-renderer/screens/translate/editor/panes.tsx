import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { useSuggesting } from '../suggestions/use-suggesting.ts';
import { useEditor } from './context.ts';
import { useHandlers } from './keys/use-commands.ts';

/** In each pane, where the focus goes: the first of these that it has. */
const STOPS = {
  '.editor-side': ['.offer:first-child .piece[tabindex="0"]', '.asides button', '.offer button', 'button'],
  '.lower-pane': [
    '[data-front="true"] :is(.aid-drawer, .inspector-body) :is(input, button:enabled)',
    '.aid-drawer :is(input, button)',
    '.inspector button:enabled',
  ],
  '.segment-aids': ['.aid-word', 'button'],
};

/** Moves the focus round the target and the panes inside it. Escape leaves a pane, and closes the explanation. */
export function Panes({ children }: { children: ReactNode }): ReactElement {
  const { session } = useEditor();
  const { choose, editing } = useSuggesting();
  useHandlers({
    focusSuggestions() {
      const panes = Object.entries(STOPS);
      const now = panes.findIndex(([pane]) => document.activeElement?.closest(pane));
      const stops = panes.slice(now + 1).flatMap(([pane, kinds]) => kinds.map((kind) => `.job-editor ${pane} ${kind}`));
      const next = stops.map((stop) => document.querySelector<HTMLElement>(stop)).find(Boolean);
      (next ?? session.field)?.focus();
    },
  });
  function leave({ key, target, nativeEvent }: KeyboardEvent): void {
    const element = target as Element;
    if (key !== 'Escape' || nativeEvent.isComposing || element.closest('.editor-form')) return;
    if (editing === undefined) choose(undefined);
    if (element.closest(Object.keys(STOPS).join())) session.field?.focus();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the panes inside it.
    <div className="editor-panes" onKeyDown={leave}>
      {children}
    </div>
  );
}
