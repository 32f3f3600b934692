import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import type { Step } from './forms.ts';
import { allNodes, hasChoice, isChoice, isIcu, type Node, parseIcu, withQuoting } from './icu.ts';
import { isMarkup, writeMarkup } from './markup.ts';

const lacksOther = (nodes: Node[]): boolean =>
  allNodes(nodes).some((node) => isChoice(node) && !node.branches.has('other'));

/** Why a translation does not parse as its source does, as the end of a sentence. `steps` are those of a form. */
export function parseFault(source: Segment, target: Segment, steps: readonly Step[]): string | undefined {
  const inner = steps.at(-1);
  if (!inner && !source.text.includes('{')) return undefined;
  // The writer quotes what it has to in all but a message that is still whole, and its tags were sound in the source.
  const bare = { text: target.text, tags: target.tags.map((tag) => ({ ...tag, id: Math.abs(tag.id) })) };
  const written = hasChoice(source.text) ? bare : writeMarkup(withQuoting(bare), isMarkup);
  if (inner) {
    const parsed = parseIcu(plainSegment(`{n, ${inner.type}, other {${writeMarkup(written, () => false).text} }}`));
    if (typeof parsed === 'string') return parsed;
    const [choice, ...rest] = parsed.nodes;
    return rest.length > 0 || (isChoice(choice) && choice.branches.size > 1) ? 'a brace closes nothing' : undefined;
  }
  const [given, parsed] = [parseIcu(source), parseIcu(written)];
  if (typeof given === 'string' || given.nodes.every(({ kind }) => kind === 'text')) return undefined;
  if (typeof parsed === 'string') return parsed;
  if (isIcu(source.text) && lacksOther(parsed.nodes) && !lacksOther(given.nodes)) return 'a branch “other” is missing';
  return undefined;
}
