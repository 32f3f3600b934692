import type { CategoryDetails, CategoryTemplate } from '../../../src-shared/categories.ts';
import type { Range } from '../../../src-shared/segment.ts';
import type { Evidence } from '../../../src-shared/suggestion.ts';
import { positions } from '../base/arrays.ts';
import type { Side } from '../corpus/side.ts';
import type { Categories } from '../models/categories/categories.ts';
import type { Members } from '../models/categories/members.ts';
import { markedExample } from './evidence.ts';

const MOST_MEMBERS = 300;
const EXAMPLES = 3;
const MOST_TEMPLATES = 12;
/** Templates are looked for around so many places of each member. */
const PLACES = 20;
/** How many words a template keeps on each side of its slot, in the order tried. */
const MARGINS = [Infinity, 2, 1];

/** A category's first members and its most widely shared templates, each with live examples. */
export function detailsOf({ catalogue, members, membership }: Categories, id: number): CategoryDetails {
  const shown = catalogue.membersOf(id).slice(0, MOST_MEMBERS);
  const induced = shown.filter((member) => member < members.count);
  return {
    ...catalogue.summaryOf(id),
    members: shown.map((member) => ({
      ...membership.textOf(member),
      count: member < members.count ? members.frequency(member) : 0,
      examples: member < members.count ? members.witnesses(member, EXAMPLES).map((at) => evidenceOf(members, at)) : [],
    })),
    templates: templatesOf(
      members,
      induced.flatMap((member) => members.witnesses(member, PLACES)),
    ),
  };
}

/** Each bracket goes to the fullest template that it shares with another member's. */
function templatesOf(members: Members, brackets: readonly number[]): CategoryTemplate[] {
  const { source, target } = members.base;
  const found: { source: string; target: string; brackets: number[] }[] = [];
  let left = brackets;
  for (const margin of MARGINS) {
    const alike = new Map<string, (typeof found)[number]>();
    for (const bracket of left) {
      const example = members.exampleOf(bracket);
      const text = {
        source: around(source, example, members.sourceRange(bracket), margin),
        target: around(target, example, members.targetRange(bracket), margin),
      };
      const key = `${text.source}\t${text.target}`.toLowerCase();
      const template = alike.get(key) ?? { ...text, brackets: [] };
      alike.set(key, template);
      template.brackets.push(bracket);
    }
    const shared = [...alike.values()].filter((each) => oneAMember(members, each.brackets).length > 1);
    const taken = new Set(shared.flatMap((each) => each.brackets));
    found.push(...shared.filter((each) => /\p{L}/u.test(each.source)));
    left = left.filter((bracket) => !taken.has(bracket));
  }
  return found
    .map((template) => ({ ...template, brackets: oneAMember(members, template.brackets) }))
    .sort((a, b) => b.brackets.length - a.brackets.length)
    .slice(0, MOST_TEMPLATES)
    .map(({ brackets: all, ...text }) => ({
      ...text,
      count: all.length,
      examples: all.slice(0, EXAMPLES).map((bracket) => evidenceOf(members, bracket)),
    }));
}

function oneAMember(members: Members, brackets: readonly number[]): number[] {
  return [...new Map(brackets.map((bracket) => [members.memberOf(bracket), bracket])).values()];
}

function around(side: Side, example: number, { start, end }: Range, margin: number): string {
  const first = side.starts[example];
  const write = (from: number, to: number): string =>
    positions(first + from, first + to).reduce((text, at) => text + side.spaceAt(at) + side.formAt(at), '');
  const before = write(Math.max(start - margin, 0), start);
  const after = write(end, Math.min(end + margin, side.lengthOf(example)));
  return `${before}${side.spaceAt(first + start)}⟨…⟩${after}`.trim();
}

function evidenceOf(members: Members, bracket: number): Evidence {
  const [source, target] = [members.sourceRange(bracket), members.targetRange(bracket)].map(({ start, end }) =>
    positions(start, end),
  );
  return markedExample(members.base, members.exampleOf(bracket), { source, target });
}
