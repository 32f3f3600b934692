import type { Input } from './input.ts';
import type { Option } from './option.ts';

/** The chance that an option's own words need no edit. */
export function confidenceOf({ kind, support, start }: Option, { neighbourhood, tokens }: Input): number {
  if (kind === 'term') return 0.95;
  if (kind === 'copy') return tokens[start].kind === 'word' ? 0.4 : 1;
  const share = support.occurrences.length / (support.rivals.length + 1);
  return 1 / (1 + Math.exp(1 - 2.5 * share - 2.5 * (neighbourhood?.nearestOf(support.occurrences) ?? 0.3)));
}
