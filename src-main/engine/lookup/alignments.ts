import type { Alignment, AlignmentComparison } from '../../../src-shared/models.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { Aligner } from '../alignment/aligner.ts';
import { linkSource, linkTarget, packLink } from '../alignment/bitext.ts';
import { settleLinks } from '../alignment/example-links.ts';
import { paperNotation } from '../alignment/notation.ts';
import { alignersOf, type Rivals } from '../models/rivals.ts';
import { tokenise } from '../text/tokens.ts';
import type { Engine } from '../translator/engine.ts';

/** An example under the model in use and under its rivals, unless there is none with this id. */
export function compareAlignments(engine: Engine, id: number, rivals: Rivals): AlignmentComparison | undefined {
  const { base, data } = engine.models;
  const [index, example] = [base.indexOf(id), engine.example(id)];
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
