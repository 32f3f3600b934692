import type { AlignmentModel } from '../../../src-shared/models.ts';

export const MODELS: Record<AlignmentModel, { label: string; summary: string }> = {
  best: { label: 'Agreement', summary: 'The default: the most accurate, and quick' },
  1: { label: 'Model 1', summary: 'Words alone, wherever they stand' },
  2: { label: 'Model 2', summary: 'Words and their places in the sentence' },
  hmm: { label: 'HMM', summary: 'Each link depends on the one before' },
  3: { label: 'Model 3', summary: 'Adds how many words a word yields' },
  4: { label: 'Model 4', summary: 'Moves groups of words, by word class' },
  5: { label: 'Model 5', summary: 'Never puts two words in one place' },
};
