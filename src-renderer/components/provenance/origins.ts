import type { Origin, Span } from '../../../src-shared/suggestion.ts';

/** An unknown word is copied too, but it is shown apart, because it needs the translator. */
export type Look = Origin | 'unknown';

export const LOOKS: Record<Look, { label: string; meaning: string }> = {
  example: { label: 'Example', meaning: 'Taken word for word from your examples.' },
  category: { label: 'Category', meaning: 'One of a group of phrases that stand in the same places in your examples.' },
  term: { label: 'Term', meaning: 'The approved translation in your term base.' },
  correction: { label: 'Your correction', meaning: 'You wrote this in place of the usual translation.' },
  dictionary: { label: 'Dictionary', meaning: 'No example has these words. Check that the sense fits.' },
  statistical: { label: 'Statistical', meaning: 'Chosen by how often the memory translates these words so.' },
  copied: { label: 'Copied', meaning: 'Carried over from the source, as numbers, codes and placeholders are.' },
  unknown: { label: 'Unknown word', meaning: 'The memory has no translation of it. Confirm one, and it will.' },
};

export function lookOf({ origin, unknown }: Span): Look {
  return unknown ? 'unknown' : origin;
}
