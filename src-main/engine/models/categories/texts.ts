import type { MemberText } from '../../../../src-shared/categories.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import type { Side } from '../../corpus/side.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Members } from './members.ts';
import { isLabel, label } from './rewriting.ts';

const SLOT = /⟨([^⟨⟩]*)⟩/gu;

/** Writes members as text, and finds them again by it, in this training or a later one. */
export class MemberTexts {
  private bySkeleton?: Map<string, number[]>;

  constructor(private readonly members: Members) {}

  /** A label is written as the member that the first example has in its place. */
  textOf(member: number): MemberText {
    const { base, data } = this.members;
    const [bracket = data.byMember.items[data.byMember.starts[member]]] = this.members.witnesses(member, 1);
    const example = this.members.exampleOf(bracket);
    const children = this.members.childrenOf(bracket);
    const write = (side: Side, rangeOf: 'sourceRange' | 'targetRange'): string => {
      const slots = children.map((child) => this.members[rangeOf](child));
      const { start, end } = this.members[rangeOf](bracket);
      let text = '';
      for (let at = start; at < end; at++) {
        const position = side.starts[example] + at;
        if (at > start && side.spaceAt(position) !== '') text += ' ';
        if (slots.some((slot) => slot.start === at)) text += '⟨';
        text += side.vocabulary.words[side.words[position]];
        if (slots.some((slot) => slot.end === at + 1)) text += '⟩';
      }
      return text;
    };
    return { source: write(base.source, 'sourceRange'), target: write(base.target, 'targetRange') };
  }

  /** The induced member that is written so, whatever the case and spacing. */
  find(text: MemberText): number | undefined {
    this.bySkeleton ??= this.skeletons();
    const found = this.bySkeleton.get(skeletonOf(text)) ?? [];
    if (found.length < 2) return found[0];
    // Members that differ only in their labels are told apart by the words that stand for those.
    const fillers = (side: string): string[] => Array.from(side.matchAll(SLOT), ([, words]) => words);
    const targets = fillers(text.target);
    const inner = fillers(text.source).flatMap((source) =>
      targets.map((target) => this.members.data.categories[this.find({ source, target }) ?? -1]),
    );
    const agreement = (member: number): number =>
      this.members.source(member).filter((symbol) => isLabel(symbol) && inner.includes(label(symbol))).length;
    const spelled = found.find((member) => {
      const { source, target } = this.textOf(member);
      return source === text.source && target === text.target;
    });
    return spelled ?? found.toSorted((a, b) => agreement(b) - agreement(a)).find((member) => agreement(member) > 0);
  }

  private skeletons(): Map<string, number[]> {
    const { members } = this;
    const write = (symbols: Int32Array, { vocabulary }: Side): string =>
      Array.from(symbols, (symbol) => (isLabel(symbol) ? '⟨⟩' : vocabulary.words[symbol])).join('');
    const skeletons = new Map<string, number[]>();
    for (let member = 0; member < members.count; member++) {
      const key = `${write(members.source(member), members.base.source)}\t${write(members.target(member), members.base.target)}`;
      const alike = skeletons.get(key);
      if (alike) alike.push(member);
      else skeletons.set(key, [member]);
    }
    return skeletons;
  }
}

/** A member's words without case, spaces or what stands for its labels. */
export function skeletonOf({ source, target }: MemberText): string {
  const write = (text: string): string =>
    text
      .split(/⟨[^⟨⟩]*⟩/u)
      .map((words) => tokenise(plainSegment(words)).reduce((keys, { key }) => keys + key, ''))
      .join('⟨⟩');
  return `${write(source)}\t${write(target)}`;
}
