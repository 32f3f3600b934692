import { type BaseData, buildBase, ExampleBase, type ExampleText } from './example-base.ts';
import { buildFuzzyIndex, type FuzzyData } from './fuzzy/fuzzy-index.ts';

/** The examples, tokenised and indexed: enough for matching, and what training starts from. */
export interface IndexData {
  base: BaseData;
  fuzzy: FuzzyData;
}

/** Examples must come in rising order of id. */
export function buildIndex(examples: Iterable<ExampleText>): IndexData {
  const base = buildBase(examples);
  return { base, fuzzy: buildFuzzyIndex(new ExampleBase(base)) };
}
