import type { Side } from './find/query.ts';
import type { Session } from './state/session.ts';

/** The words that are selected in the grid, if any. */
export function selectedText(session: Session): { side: Side; text: string } | undefined {
  const selection = getSelection();
  const node = selection?.anchorNode;
  const cell = (node instanceof Element ? node : node?.parentElement)?.closest('.source-cell, .target-cell');
  const text = session.field?.hasFocus() ? selectedInTarget(session) : cell && selection?.toString().trim();
  return text ? { side: cell?.matches('.source-cell') ? 'source' : 'target', text } : undefined;
}

/** The target keeps its selection while words of the source are selected too. */
export function selectedInTarget({ field, active }: Session): string {
  const { start = 0, end = 0 } = field?.selection() ?? {};
  return active.target.text.slice(start, end).trim();
}
