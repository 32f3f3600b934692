import { type BaseData, buildBase, ExampleBase, type ExampleText } from './example-base.ts';
import { buildFuzzyIndex, type FuzzyData } from './fuzzy/fuzzy-index.ts';
import { buildPartIndex } from './fuzzy/parts.ts';

/** The examples, tokenised and indexed: enough for matching, and what training starts from. */
export interface IndexData {
  base: BaseData;
  fuzzy: FuzzyData;
  parts: Float64Array;
}

/** Examples must come in rising order of id. */
export function buildIndex(examples: Iterable<ExampleText>): IndexData {
  return indexOfBase(buildBase(examples));
}

export function indexOfBase(base: BaseData): IndexData {
  const opened = new ExampleBase(base);
  return { base, fuzzy: buildFuzzyIndex(opened), parts: buildPartIndex(opened) };
}
