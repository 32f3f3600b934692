import { type ExampleQuery, readsEveryExample, searchParts } from '../../../../src-shared/browsing.ts';
import type { Replacement } from '../../../../src-shared/bulk-change.ts';

/** What was searched for is what the user most often wants to replace: on the same side, and found in the same way. */
export function suggestedBy(query: ExampleQuery): Replacement {
  const { text = '', mode, within = 'both', matchCase } = query;
  if (within === 'notes') return { find: '', replace: '', within: 'both' };
  if (readsEveryExample(query)) return { find: text, replace: '', within, regex: mode === 'regex', matchCase };
  const wanted =
    mode === 'phrase' ? [{ words: text, side: undefined }] : searchParts(text).filter((part) => !part.isExcluded);
  // Beside words without a side, those with one only pick the examples. Of two sides, the target is the one to correct.
  const side = ([undefined, 'target', 'source'] as const).find((each) => wanted.some((part) => part.side === each));
  const words = wanted.flatMap((part) => (part.side === side ? part.words.replace(/["*]/g, '').trim() : []));
  const find = words.join(' ').trim();
  return { find, replace: '', within: side ?? within, loose: /[\p{L}\p{N}]/u.test(find) };
}
