import type { KeyboardEvent } from 'react';
import { useEditor } from './context.ts';
import { useHandlers } from './keys/use-commands.ts';

/** In each pane, where the focus goes: the first of these that it has. */
const STOPS = {
  '.editor-side': ['.offer:first-child .piece[tabindex="0"]', 'button'],
  '.lower-pane': [
    '[data-front="true"] :is(input, button:enabled)',
    '.aid-drawer :is(input, button)',
    '.inspector-body button:enabled',
  ],
};

/** Moves the focus round the target, the suggestions and the lower pane. Gives the handler by which Escape leaves a pane. */
export function usePanes(): (event: KeyboardEvent) => void {
  const { session } = useEditor();
  useHandlers({
    focusSuggestions() {
      const panes = Object.entries(STOPS);
      const now = panes.findIndex(([pane]) => document.activeElement?.closest(pane));
      const stops = panes.slice(now + 1).flatMap(([pane, kinds]) => kinds.map((kind) => `.job-editor ${pane} ${kind}`));
      const next = stops.map((stop) => document.querySelector<HTMLElement>(stop)).find(Boolean);
      (next ?? session.field)?.focus();
    },
  });
  return ({ key, target, nativeEvent }) => {
    const element = target as Element;
    const isInPane = element.closest(Object.keys(STOPS).join()) && !element.closest('.editor-form');
    if (key === 'Escape' && isInPane && !nativeEvent.isComposing) session.field?.focus();
  };
}
