import type { Evidence } from './suggestion.ts';

/** The longest name, and the longest side of a member, in characters. */
export const MAX_CATEGORY_TEXT = 200;

/** A member by its words. In a member that holds another category, that stands as one of its members in ⟨ ⟩. */
export interface MemberText {
  source: string;
  target: string;
}

/**
 * What the user has decided about a category. Ids change with every training, so `category` and `other` list members,
 * and mean whichever category holds the most of them.
 */
export type CategoryRuling = { category: MemberText[] } & (
  | { kind: 'name'; name: string }
  | { kind: 'merge'; other: MemberText[] }
  | { kind: 'split'; members: MemberText[] }
  | { kind: 'extend'; members: MemberText[] }
  | { kind: 'reject' }
);

export type StoredRuling = CategoryRuling & { id: number };

/** A ruling on one of today's categories, as it is asked for. */
export type RulingRequest =
  | { kind: 'name'; name: string }
  | { kind: 'merge'; other: number }
  | { kind: 'split'; members: MemberText[] }
  | { kind: 'extend'; members: MemberText[] }
  | { kind: 'reject' };

export interface CategorySummary {
  /** Holds until the next training. */
  id: number;
  /** The user's name for it. */
  name?: string;
  size: number;
  /** The most frequent members. */
  leaders: MemberText[];
}

export interface CategoryMember extends MemberText {
  /** How often it stood in the examples at the last training: 0 if only the user has vouched for it. */
  count: number;
  examples: Evidence[];
}

/** The words around a slot that several members fill. The slot is written ⟨…⟩. */
export interface CategoryTemplate extends MemberText {
  /** How many different members were seen in the slot. */
  count: number;
  /** One for each of some of the members. */
  examples: Evidence[];
}

export interface CategoryDetails extends CategorySummary {
  members: CategoryMember[];
  templates: CategoryTemplate[];
}

/** The user's name for a category, or else its first members. */
export function titleOf({ name, leaders, size }: Omit<CategorySummary, 'id'>): string {
  const sources = [...new Set(leaders.slice(0, 3).map(({ source }) => source))];
  return name ?? sources.join(', ') + (size > 3 ? ', …' : '');
}
