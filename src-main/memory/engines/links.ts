import { UserError } from '../../../src-shared/errors.ts';
import type { AlignmentComparison } from '../../../src-shared/models.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { textLinksOf } from '../../engine/text/text-links.ts';
import { tokenise } from '../../engine/text/tokens.ts';
import type { Memory } from '../../store/memory.ts';
import type { RivalKeeper } from '../models/rival-keeper.ts';
import type { WithModels } from './keeper.ts';

export async function alignmentOf(
  memory: WithModels & { rivals: RivalKeeper },
  id: number,
): Promise<AlignmentComparison> {
  return (await memory.ask('compareAlignments', id, await memory.rivals.current())) ?? refuseMissing(id);
}

/** Stores all the links of an example, in place of those that any model gives it. */
export function correctLinks(memory: Memory, id: number, links: Link[]): void {
  memory.write(() => {
    const example = memory.examples.get(id) ?? refuseMissing(id);
    const [sources, targets] = [tokenise(example.source).length, tokenise(example.target).length];
    const stray = links.find(([source, target]) => source >= sources || target >= targets);
    if (stray) {
      throw new UserError(
        'invalid',
        `The link ${stray.join('-')} lies outside example ${id}, which has ${sources} source and ${targets} target tokens, counted from 0.`,
        { id },
      );
    }
    memory.links.set(id, textLinksOf(example, links));
  });
}

function refuseMissing(id: number): never {
  throw new UserError('not-found', `There is no example ${id}. It may have been deleted.`, { id });
}
