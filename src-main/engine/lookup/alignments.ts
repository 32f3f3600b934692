import type { Alignment, AlignmentComparison, TrainingRecord } from '../../../src-shared/models.ts';
import type { AlignedExample, Link } from '../../../src-shared/suggestion.ts';
import { Aligner } from '../alignment/aligner.ts';
import { linkSource, linksAt, linkTarget, packLink, paperNotation } from '../alignment/bitext.ts';
import { settleLinks } from '../alignment/example-links.ts';
import type { Models } from '../models/models.ts';
import { alignersOf, type Rivals } from '../models/rivals.ts';
import { rangeOf, tokenise } from '../text/tokens.ts';

/** The example with its tokens and links, unless there is none with this id. */
export function alignedExample({ base, links }: Models, id: number): AlignedExample | undefined {
  const index = base.indexOf(id);
  if (index === undefined) return undefined;
  const { source, target } = base.example(index);
  const [sourceTokens, targetTokens] = [source, target].map((side) => tokenise(side).map(rangeOf));
  return { id, source, target, sourceTokens, targetTokens, links: linksAt(links, index) };
}

/** An example under the model in use and under its rivals, unless there is none with this id. */
export function compareAlignments(trained: Models, id: number, rivals: Rivals): AlignmentComparison | undefined {
  const { base, data } = trained;
  const [index, example] = [base.indexOf(id), alignedExample(trained, id)];
  if (index === undefined || !example) return undefined;
  const [source, target] = [tokenise(example.source), tokenise(example.target)];
  const [sourceKeys, targetKeys] = [source, target].map((tokens) => tokens.map(({ key }) => key));
  const words = source.map(({ text, key }) => text || key);
  const written = (links: Link[]): Alignment => ({ links, notation: paperNotation(words, links) });
  const settled = (links: Link[]): Alignment => {
    const packed = links.map((link) => packLink(...link));
    return written(settleLinks(base, index, packed).map((link) => [linkSource(link), linkTarget(link)]));
  };

  const corrected = base.corrections.has(index);
  const inUse = written(example.links);
  const models: AlignmentComparison['models'] = {};
  for (const [model, align] of alignersOf(rivals)) models[model] = settled(align(sourceKeys, targetKeys));
  models[data.aligner.name] = corrected ? settled(new Aligner(data.aligner).align(sourceKeys, targetKeys)) : inUse;
  return { ...example, ...inUse, corrected, trainedWith: data.aligner.name, models };
}

export function trainingRecord({ base, data }: Models): TrainingRecord {
  const { aligner, alignments, dictionary } = data;
  const seen = (totals: Float64Array): number => totals.subarray(1).filter((total) => total > 0).length;
  return {
    alignment: aligner.name,
    examples: base.frozenCount - base.lentCount,
    words: { source: seen(dictionary.totals.source), target: seen(dictionary.totals.target) },
    links: alignments.links.length,
    iterations: aligner.history,
  };
}
