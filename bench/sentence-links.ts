import type { SentenceLink } from '../src-shared/pairing.ts';

export type BareLink = Omit<SentenceLink, 'confidence'>;

interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

/** Reads `[3, 4]:[5]`. */
export function parseLink(line: string): BareLink {
  const [source, target] = line.split(':').map((side) => JSON.parse(side));
  return { source, target };
}

/** A link is right only if the gold has exactly its sentences. Unmatched sentences are left out on both sides. */
export function strictScores(found: readonly BareLink[], gold: readonly BareLink[]): Scores {
  const [ours, theirs] = [found, gold].map((links) =>
    links
      .filter(({ source, target }) => source.length * target.length > 0)
      .map(({ source, target }) => `${source}:${target}`),
  );
  return overlapScores(ours, theirs);
}

export function overlapScores(found: readonly string[], gold: readonly string[]): Scores {
  const wanted = new Set(gold);
  const right = found.filter((item) => wanted.has(item)).length;
  return {
    precision: right / found.length,
    recall: right / gold.length,
    f1: (2 * right) / (found.length + gold.length),
  };
}

export function describeScores({ precision, recall, f1 }: Scores): string {
  return `F1 ${f1.toFixed(3)}, precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`;
}
