// What a memory stores for its own direction, as the engine of either direction must be given it.
import type { CategoryRuling, MemberText } from '../../../src-shared/categories.ts';
import type { Link, TextLink } from '../../../src-shared/suggestion.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { ExampleText } from '../../engine/corpus/example-base.ts';
import { tokenLinksOf } from '../../engine/text/text-links.ts';

export function exampleFacing(direction: Direction, example: ExampleText, stored: TextLink[] | undefined): ExampleText {
  const turned = facing(direction, example);
  if (!stored) return turned;
  const links = tokenLinksOf(example, stored);
  if (direction === 'forward') return { ...turned, links };
  const swapped = links.map(([source, target]): Link => [target, source]);
  return { ...turned, links: swapped.sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

export function rulingFacing(direction: Direction, ruling: CategoryRuling): CategoryRuling {
  const turn = (members: MemberText[]): MemberText[] => members.map((member) => facing(direction, member));
  const category = turn(ruling.category);
  if (ruling.kind === 'merge') return { ...ruling, category, other: turn(ruling.other) };
  return 'members' in ruling ? { ...ruling, category, members: turn(ruling.members) } : { ...ruling, category };
}
