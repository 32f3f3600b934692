import type { Session } from '../editor/state/session.ts';
import { fitted } from './fitting.ts';

/** Puts a term, or words from the concordance, in place of the active target's selection. */
export function insertWords(session: Session, words: string): void {
  const { source, target } = session.active;
  const { start = 0, end = 0 } = session.field?.selection() ?? {};
  session.insertText(
    fitted(words, { source: source.text, before: target.text.slice(0, start), after: target.text.slice(end) }),
  );
}
