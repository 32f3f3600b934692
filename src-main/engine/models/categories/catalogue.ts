import lunr from 'lunr';
import type { CategoryRuling, CategorySummary, MemberText, RulingRequest } from '../../../../src-shared/categories.ts';
import { UserError } from '../../../../src-shared/errors.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import type { Side } from '../../corpus/side.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Members } from './members.ts';
import { isLabel } from './rewriting.ts';
import type { Membership } from './rulings.ts';

const MOST_FOUND = 100;
const LEADERS = 5;
/** Ids change with each training, so a ruling names its category by this many of the most frequent members. */
const ANCHORS = 25;
/**
 * `find` indexes this many of the most frequent members, besides each category's first few and those the user added.
 */
const MOST_INDEXED = 8000;
const MOST_QUERY_WORDS = 8;
/** A typo is allowed for only in words of this length or more, since shorter words are too like other words. */
const LEAST_TYPO_LENGTH = 5;

/** The categories as the user sees them. A member whose examples are all gone or switched off is not among them. */
export class Catalogue {
  private readonly lists: number[][];
  private index?: lunr.Index;

  constructor(
    private readonly members: Members,
    private readonly membership: Membership,
  ) {
    const isLive = (member: number): boolean => member >= members.count || members.witnesses(member, 1).length > 0;
    this.lists = membership.lists().map((list) => list.filter(isLive).sort((a, b) => this.rank(b) - this.rank(a)));
  }

  /** Those that the user added come first, and then the most frequent. */
  membersOf(id: number): readonly number[] {
    if (!this.lists[id]?.length)
      throw new UserError('not-found', `There is no category ${id}. Search for it again.`, { id });
    return this.lists[id];
  }

  summaryOf(id: number): CategorySummary {
    const members = this.membersOf(id);
    const induced = members.filter((member) => member < this.members.count);
    const leaders = this.textsOf((induced.length > 0 ? induced : members).slice(0, LEADERS));
    return { id, name: this.membership.names.get(id), size: members.length, leaders };
  }

  /** The categories whose names or members hold the words, best first. For no words, the named and then the largest. */
  find(query: string): CategorySummary[] {
    const words = keysOf(query).slice(0, MOST_QUERY_WORDS);
    const { names } = this.membership;
    const ids =
      words.length > 0
        ? this.matching(words)
        : [...this.lists.keys()]
            .filter((id) => this.lists[id].length > 0)
            .sort((a, b) => Number(names.has(b)) - Number(names.has(a)) || this.lists[b].length - this.lists[a].length);
    return ids.slice(0, MOST_FOUND).map((id) => this.summaryOf(id));
  }

  draft(id: number, request: RulingRequest): CategoryRuling {
    const members = this.membersOf(id);
    const anchors = (list: readonly number[]): MemberText[] => this.textsOf(list.slice(0, ANCHORS));
    switch (request.kind) {
      case 'name':
        return { ...request, category: anchors(members) };
      case 'reject':
        return { ...request, category: this.textsOf(members) };
      case 'merge':
        if (request.other === id)
          throw new UserError('invalid', 'A category cannot be merged with itself. Choose another.');
        return { ...request, category: anchors(members), other: anchors(this.membersOf(request.other)) };
      case 'extend':
        for (const text of request.members) this.checkNewcomer(text, members);
        return { ...request, category: anchors(members) };
      case 'split': {
        const leaving = request.members.map((text) => this.memberAmong(text, members));
        const staying = members.filter((member) => !leaving.includes(member));
        if (staying.length === 0) throw new UserError('invalid', 'A split must leave at least one member behind.');
        return { ...request, category: anchors(staying) };
      }
    }
  }

  private checkNewcomer(text: MemberText, members: readonly number[]): void {
    const known = this.membership.find(text);
    if (known !== undefined && members.includes(known))
      throw new UserError('exists', `"${text.source}" with "${text.target}" is a member already.`, {
        source: text.source,
        target: text.target,
      });
    const side = [text.source, text.target].find((words) => keysOf(words).length === 0 || /[⟨⟩]/u.test(words));
    if (known === undefined && side)
      throw new UserError('invalid', `"${side}" cannot be a member. Write it as plain words.`, { name: side });
  }

  private memberAmong(text: MemberText, members: readonly number[]): number {
    const member = this.membership.find(text);
    if (member !== undefined && members.includes(member)) return member;
    throw new UserError('not-found', `"${text.source}" with "${text.target}" is not a member of this category.`, {
      source: text.source,
      target: text.target,
    });
  }

  private textsOf(members: readonly number[]): MemberText[] {
    return members.map((member) => this.membership.textOf(member));
  }

  private rank(member: number): number {
    return member < this.members.count ? this.members.frequency(member) : Number.MAX_SAFE_INTEGER;
  }

  private matching(words: readonly string[]): number[] {
    this.index ??= this.buildIndex();
    const found = this.index.query((query) => {
      for (const word of words) {
        query.term(word, { boost: 100 });
        query.term(word, { boost: 10, wildcard: lunr.Query.wildcard.TRAILING });
        if (word.length >= LEAST_TYPO_LENGTH) query.term(word, { editDistance: 1 });
      }
    });
    return found.map(({ ref }) => Number(ref));
  }

  /** It is given the project's own tokens and no pipeline, since lunr's own would strip all but English letters. */
  private buildIndex(): lunr.Index {
    const { members, membership, lists } = this;
    const least =
      Float64Array.from(lists.flat(), (member) => this.rank(member))
        .sort()
        .at(-MOST_INDEXED - 1) ?? 0;
    const keysIn = (symbols: Int32Array, { vocabulary }: Side): string[] =>
      Array.from(symbols).flatMap((symbol) => (isLabel(symbol) ? [] : vocabulary.words[symbol]));
    const wordsOf = (member: number): string[] => {
      const added = membership.added[member - members.count];
      return added
        ? [...added.source, ...added.target].map(({ key }) => key)
        : [
            ...keysIn(members.source(member), members.base.source),
            ...keysIn(members.target(member), members.base.target),
          ];
    };
    const builder = new lunr.Builder();
    builder.field('name', { boost: 10 });
    builder.field('members');
    lists.forEach((list, id) => {
      const indexed = list.filter((member, at) => at < LEADERS || this.rank(member) > least);
      if (list.length > 0)
        builder.add({ id, name: keysOf(membership.names.get(id) ?? ''), members: indexed.flatMap(wordsOf) });
    });
    return builder.build();
  }
}

function keysOf(text: string): string[] {
  return tokenise(plainSegment(text)).flatMap(({ kind, key }) => (kind === 'punctuation' ? [] : key));
}
