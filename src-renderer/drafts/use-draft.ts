import { useSyncExternalStore } from 'react';
import { useMemory } from '../api/memory.ts';
import { type Draft, DraftStore, type Fields, type Subject } from './draft-store.ts';

/** A browser that forbids a kind of storage throws when asked for it. */
export function browserStorage(kind: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}

export const drafts = new DraftStore(browserStorage('localStorage'));
window.addEventListener('storage', ({ key }) => drafts.read(key ?? ''));
window.addEventListener('beforeunload', (event) => drafts.isKept || event.preventDefault());

/** An editor's fields. They outlast the editor, the screen and the page, until they are stored or discarded. */
export interface Editing<Own extends Fields> {
  fields: Own;
  /** Those that differ from what is stored. */
  typed: Partial<Own>;
  type(changes: Partial<Own>): void;
  discard(): void;
  /** Ends the draft and calls `close` once the request has stored it. A refusal, which the caller shows, leaves it. */
  save(request: Promise<unknown>, close: () => void): void;
}

/**
 * A field that was not typed in follows `stored`, so that saving does not undo what has changed there meanwhile.
 * `proposed` is shown until the first keystroke, which makes it the user's text.
 */
export function useDraft<Own extends Fields>(
  subject: Subject,
  stored: Own,
  proposed?: NoInfer<Partial<Own>>,
): Editing<Own> {
  const memory = useMemory().key;
  const draft = useSyncExternalStore(drafts.subscribe, () => drafts.get(memory, subject.key));
  const fields = { ...stored, ...(draft?.typed ?? proposed) };
  const differing = (all: Fields): Fields =>
    Object.fromEntries(Object.entries(all).filter(([name, text]) => text !== stored[name]));
  return {
    fields,
    typed: differing(fields) as Partial<Own>,
    type: (changes) => drafts.put({ ...subject, memory, typed: differing({ ...fields, ...changes }), at: Date.now() }),
    discard: () => drafts.drop(memory, subject.key),
    save(request, close) {
      drafts.settle(memory, subject.key, request).then(
        (isEnded) => isEnded && close(),
        () => {},
      );
    },
  };
}

/** The drafts of the memory on screen. */
export function useDrafts(): Draft[] {
  const { key } = useMemory();
  return useSyncExternalStore(drafts.subscribe, drafts.all).filter(({ memory }) => memory === key);
}

/** The keys of the memory's drafts. Typing does not render the caller anew. */
export function useDraftKeys(): string[] {
  const memory = useMemory().key;
  const keysOf = (): string[] => drafts.all().flatMap((draft) => (draft.memory === memory ? draft.key : []));
  return JSON.parse(useSyncExternalStore(drafts.subscribe, () => JSON.stringify(keysOf())));
}

/** Tells what has a draft, and so shows its editor. */
export function useDrafted(): (subject: Subject) => boolean {
  const keys = useDraftKeys();
  return ({ key }) => keys.includes(key);
}
