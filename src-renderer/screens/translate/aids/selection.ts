import { MAX_QUERY_LENGTH } from '../../../../src-shared/api/protocol.ts';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { LanguageSide } from '../../../../src-shared/models.ts';

/** The words that are selected anywhere on the screen, without tags. Their side is told by their `lang`. */
export function selectedWords(languages: LanguagePair): { text: string; side: LanguageSide } | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  const range = selection.getRangeAt(0);
  const content = range.cloneContents();
  for (const tag of content.querySelectorAll('.tag, [contenteditable="false"]')) tag.remove();
  const text = (content.textContent ?? '').replace(/\s+/g, ' ').trim().slice(0, MAX_QUERY_LENGTH);
  const start = range.startContainer instanceof Element ? range.startContainer : range.startContainer.parentElement;
  const side = start?.closest('[lang]')?.getAttribute('lang') === languages.target ? 'target' : 'source';
  return text ? { text, side } : undefined;
}
