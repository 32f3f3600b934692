import type { CategoryRuling, MemberText } from '../../../../src-shared/categories.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { type Token, tokenise } from '../../text/tokens.ts';
import type { Members } from './members.ts';
import { MemberTexts, skeletonOf } from './texts.ts';

/** The category of a member that the user has rejected. */
export const REJECTED = -1;

/** A member that the user added, and that induction did not find. Its number follows those of the induced. */
export interface AddedMember {
  member: number;
  text: MemberText;
  source: Token[];
  target: Token[];
}

/** Which category each member is in, once the user's rulings have been applied in order. */
export class Membership {
  readonly names = new Map<number, string>();
  readonly added: AddedMember[] = [];
  readonly texts: MemberTexts;
  /** One more than the highest id of a category. */
  count: number;
  private readonly categories: number[];
  private readonly mergedInto = new Map<number, number>();
  /** The members that the user has placed. */
  private readonly vouched = new Set<number>();

  constructor(
    private readonly members: Members,
    rulings: readonly CategoryRuling[],
  ) {
    this.texts = new MemberTexts(members);
    this.categories = Array.from(members.data.categories);
    this.count = members.data.count;
    for (const ruling of rulings) this.apply(ruling);
  }

  categoryOf(member: number): number {
    return this.categories[member];
  }

  /** The category that an induced one has become part of. */
  heirOf(category: number): number {
    const next = this.mergedInto.get(category);
    return next === undefined ? category : this.heirOf(next);
  }

  /** From 0 to 1: how sure it is that the member belongs. */
  fitOf(member: number): number {
    return this.vouched.has(member) ? 1 : this.members.data.fits[member];
  }

  /** By category, its members. */
  lists(): number[][] {
    const lists = Array.from({ length: this.count }, (): number[] => []);
    for (const [member, category] of this.categories.entries()) lists[category]?.push(member);
    return lists;
  }

  textOf(member: number): MemberText {
    return this.added[member - this.members.count]?.text ?? this.texts.textOf(member);
  }

  find(text: MemberText): number | undefined {
    const skeleton = skeletonOf(text);
    return this.texts.find(text) ?? this.added.find((added) => skeletonOf(added.text) === skeleton)?.member;
  }

  private apply(ruling: CategoryRuling): void {
    if (ruling.kind === 'reject') {
      this.reject(ruling.category);
      return;
    }
    // If the category is gone, it starts empty: its members may have come from examples that are gone too.
    const category = this.holderOf(ruling.category) ?? this.count++;
    if (ruling.kind === 'name') this.names.set(category, ruling.name);
    else if (ruling.kind === 'merge') this.merge(this.holderOf(ruling.other) ?? this.count++, category);
    else if (ruling.kind === 'split') this.place(this.known(ruling.members), this.count++);
    else
      this.place(
        ruling.members.map((text) => this.find(text) ?? this.add(text)),
        category,
      );
  }

  /** If training has since filled the category mostly with other members, only the rejected ones are taken out. */
  private reject(texts: readonly MemberText[]): void {
    const category = this.holderOf(texts);
    const listed = this.known(texts);
    const inside = listed.filter((member) => this.categories[member] === category).length;
    for (const member of listed) this.categories[member] = REJECTED;
    if (category !== undefined && inside > this.categories.filter((each) => each === category).length)
      this.relabel(category, REJECTED);
  }

  private merge(from: number, into: number): void {
    if (from === into) return;
    const name = this.names.get(into) ?? this.names.get(from);
    if (name !== undefined) this.names.set(into, name);
    this.mergedInto.set(from, into);
    this.relabel(from, into);
  }

  private relabel(from: number, to: number): void {
    for (const [member, category] of this.categories.entries()) if (category === from) this.categories[member] = to;
  }

  private place(members: readonly number[], category: number): void {
    for (const member of members) {
      this.categories[member] = category;
      this.vouched.add(member);
    }
  }

  private add(text: MemberText): number {
    const member = this.categories.push(REJECTED) - 1;
    const [source, target] = [text.source, text.target].map((words) => tokenise(plainSegment(words)));
    this.added.push({ member, text, source, target });
    return member;
  }

  private known(texts: readonly MemberText[]): number[] {
    return texts.flatMap((text) => this.find(text) ?? []);
  }

  /** The category that holds the most of these members, the first listed among equals. */
  private holderOf(texts: readonly MemberText[]): number | undefined {
    const held = this.known(texts)
      .map((member) => this.categories[member])
      .filter((category) => category !== REJECTED);
    const votes = (category: number): number => held.filter((each) => each === category).length;
    return [...new Set(held)].sort((a, b) => votes(b) - votes(a))[0];
  }
}
