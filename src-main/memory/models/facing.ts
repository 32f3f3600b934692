// What a memory stores for its own direction, as the engine of either direction must be given it.
import type { CategoryRuling, MemberText } from '../../../src-shared/categories.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import type { Link, TextLink } from '../../../src-shared/suggestion.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { ExampleText, Handwork } from '../../engine/corpus/example-base.ts';
import { tokenLinksOf } from '../../engine/text/text-links.ts';
import { tokenise } from '../../engine/text/tokens.ts';
import type { StoredHandwork } from '../../store/handwork.ts';

export function exampleFacing(
  direction: Direction,
  example: ExampleText,
  links: TextLink[] | undefined,
  handwork?: StoredHandwork,
): ExampleText {
  const turned = facing(direction, example);
  if (!links && !handwork) return turned;
  return {
    ...turned,
    links: links && linksFacing(direction, example, links),
    handwork: handwork && handworkFacing(direction, handwork),
  };
}

function linksFacing(direction: Direction, pair: Pair, stored: TextLink[]): Link[] {
  const links = tokenLinksOf(pair, stored);
  if (direction === 'forward') return links;
  return links.map(([source, target]): Link => [target, source]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function handworkFacing(direction: Direction, stored: StoredHandwork): Handwork {
  const { revision, offered, former, withdrawn, isRetracted } = stored;
  const confirmed = stored.confirmed === direction;
  const handwork = {
    order: revision,
    confirmed,
    withdrawn,
    isRetracted,
    ...(confirmed && offered !== undefined && { offered }),
  };
  if (!former) return handwork;
  const [source, target] = [former.source, former.target].map((side) => tokenise(side).map(({ key }) => key));
  const links = former.links && linksFacing(direction, former, former.links);
  return { ...handwork, former: facing(direction, { source, target, links }) };
}

export function rulingFacing(direction: Direction, ruling: CategoryRuling): CategoryRuling {
  const turn = (members: MemberText[]): MemberText[] => members.map((member) => facing(direction, member));
  const category = turn(ruling.category);
  if (ruling.kind === 'merge') return { ...ruling, category, other: turn(ruling.other) };
  return 'members' in ruling ? { ...ruling, category, members: turn(ruling.members) } : { ...ruling, category };
}
