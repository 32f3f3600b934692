/** What a confidence is called, each from this chance up that the text needs no edit. */
export const CONFIDENCE_LEVELS = [
  { from: 0, label: 'Doubtful', tone: 'warning' },
  { from: 0.3, label: 'Needs checking', tone: 'warning' },
  { from: 0.7, label: 'Probably right', tone: 'good' },
  { from: 0.85, label: 'Very likely right', tone: 'good' },
];

/** Whether a piece is more likely to need an edit than not. */
export function isDoubtful(confidence: number): boolean {
  return confidence < 0.5;
}
