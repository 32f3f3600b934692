import type { CollectionSettings } from '../../src-shared/memory.ts';

/** How a collection's settings differ from a new one's, in words: `switched off; penalty 5; read-only`. */
export function settingsText({ enabled, penalty, readOnly, receiving }: CollectionSettings): string {
  const parts = [!enabled && 'switched off', penalty > 0 && `penalty ${penalty}`, readOnly && 'read-only'];
  return [...parts, receiving && 'receives confirmations'].filter(Boolean).join('; ');
}

/** The collection that a file names, if it names one. Words that are no setting are passed over. */
export function collectionFrom(name: string | undefined, settings: string = ''): CollectionSettings | undefined {
  if (!name?.trim()) return undefined;
  return {
    name: name.trim(),
    enabled: !settings.includes('switched off'),
    penalty: Math.min(100, Number(/penalty (\d+)/.exec(settings)?.[1] ?? 0)),
    readOnly: settings.includes('read-only'),
    receiving: settings.includes('receives confirmations'),
  };
}
