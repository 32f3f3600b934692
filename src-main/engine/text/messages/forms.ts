// An ICU message as the whole sentences that it can show. "You have {n, plural, one {# file} other {# files}}." has the
// forms "You have # file." and "You have # files.", and is written again with the plural around them.

import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { CATEGORIES, Plurals } from '../plurals.ts';
import { allNodes, type Choice, isChoice, type Leaf, type Node, type Parsed, parseIcu, withQuoting } from './icu.ts';
import { insertion, type Marked, readMarkup, withIdsOf } from './markup.ts';

/** A message with more combinations of branches is translated branch by branch, without the text around each. */
export const MAX_SENTENCES = 200;
/** A message with more branches even so is not translated. */
export const MAX_FORMS = 1000;

/** A choice, and the branch of it that is taken. */
export interface Step extends Pick<Choice, 'name' | 'type'> {
  selector: string;
}

export interface Form extends Pick<Marked, 'placeOf'> {
  /** From the outermost choice inwards. */
  steps: Step[];
  /** With markup and quoted syntax as tags. In a plural, `#` is the count. */
  source: Segment;
  /** What a translation of the message has for it. */
  target?: Segment;
  /** Set if the translation lacks this form, so that `target` is its `other`. */
  lacking?: boolean;
}

interface Taken extends Step {
  choice: Choice;
}

class TooIntricate extends Error {}

const isSame = (a: Choice, b: Choice): boolean => a.name === b.name && a.type === b.type && a.offset === b.offset;

export class Message {
  readonly forms: Form[] = [];
  /** What stands before each form, and after the last. */
  private readonly syntax = [''];

  private constructor(
    /** The message, and any translation of it. */
    private readonly sides: Parsed[],
    private readonly languages?: LanguagePair,
  ) {}

  /**
   * The forms that the target language needs, or why there are none, as the end of a sentence. Without languages, they
   * are those that the message and its translation have.
   */
  static read(source: Segment, languages?: LanguagePair, target?: Segment): Message | string {
    const sides: Parsed[] = [];
    for (const side of (target ? [source, target] : [source]).map(parseIcu)) {
      if (typeof side === 'string') return side;
      sides.push(side);
    }
    // The branches of a translation cannot be paired with the source's piece by piece.
    for (const way of target ? (['addSentences'] as const) : (['addSentences', 'addPieces'] as const)) {
      try {
        const message = new Message(sides, languages);
        message[way](
          sides.map(({ nodes }) => nodes),
          [],
        );
        return message;
      } catch (error) {
        if (!(error instanceof TooIntricate)) throw error;
      }
    }
    return `it has more than ${target ? MAX_SENTENCES : MAX_FORMS} forms`;
  }

  /** What lies before each form, and after the last, as markup. */
  get gaps(): Segment[] {
    return this.syntax.map((code) => ({ text: '', tags: [insertion(code)] }));
  }

  /** A form's translation as it may stand between the gaps. A message that doubles its apostrophes goes on doing so. */
  quoted(target: Segment): Segment {
    return withQuoting(target, (this.sides.at(-1)?.text ?? '').includes("''") ? 'all' : 'in branch');
  }

  private addSentences(given: Node[][], path: Taken[]): void {
    const sides = given.map((nodes, side) => this.settled(nodes, path, side));
    const choice = sides.flat().find(isChoice);
    if (choice) this.addChoice(choice, sides, path, (further) => this.addSentences(sides, further));
    else if (this.forms.length < MAX_SENTENCES) this.addForm(sides as Leaf[][], path);
    else throw new TooIntricate();
  }

  private addPieces([nodes]: Node[][], path: Taken[]): void {
    let run: Leaf[] = [];
    for (const node of nodes) {
      if (this.forms.length > MAX_FORMS) throw new TooIntricate();
      if (!isChoice(node)) run.push(node);
      else {
        this.addForm([run], path);
        run = [];
        this.addChoice(node, [[node]], path, (further) =>
          this.addPieces([this.branchOf(node, further[further.length - 1].selector, 0)], further),
        );
      }
    }
    this.addForm([run], path);
  }

  private addSyntax(code: string): void {
    this.syntax[this.syntax.length - 1] += code;
  }

  private addChoice(choice: Choice, sides: Node[][], path: Taken[], addBranch: (path: Taken[]) => void): void {
    const { name, type, offset } = choice;
    this.addSyntax(`{${name}, ${type},${offset ? ` offset:${offset}` : ''}`);
    for (const selector of this.selectorsOf(choice, sides)) {
      this.addSyntax(` ${selector} {`);
      addBranch([...path, { name, type, selector, choice }]);
      this.addSyntax('}');
    }
    this.addSyntax('}');
  }

  private addForm(sides: Leaf[][], path: Taken[]): void {
    const inner = path.at(-1)?.choice;
    const [source, target] = sides.map((leaves, side) => sentenceOf(this.sides[side], leaves, inner));
    this.addSyntax(source.before);
    const isBlank = ({ segment }: Marked): boolean => segment.text === '' && segment.tags.length === 0;
    if (!isBlank(source) || (target && !isBlank(target))) {
      const steps = path.map(({ name, type, selector }) => ({ name, type, selector }));
      const form: Form = { steps, source: source.segment, placeOf: source.placeOf };
      if (target) form.target = withIdsOf(source.segment, target.segment);
      if (target) form.lacking = path.some((taken) => this.isLacking(taken));
      this.forms.push(form);
      this.syntax.push('');
    }
    this.addSyntax(source.after);
  }

  private isLacking({ choice, selector }: Taken): boolean {
    const twins = allNodes(this.sides[1].nodes).filter((node) => isChoice(node) && isSame(node, choice)) as Choice[];
    if (twins.length > 0) return !twins.some(({ branches }) => branches.has(selector));
    return choice.type !== 'select' && selector !== 'other';
  }

  /** The nodes with each choice that `path` has made replaced by its branch. */
  private settled(nodes: Node[], path: Taken[], side: number): Node[] {
    return nodes.flatMap((node) => {
      const taken = isChoice(node) && path.find(({ choice }) => isSame(choice, node));
      return taken ? this.settled(this.branchOf(node, taken.selector, side), path, side) : [node];
    });
  }

  private pluralsOf({ type }: Choice): (Plurals | undefined)[] {
    const { source, target } = this.languages ?? {};
    return type === 'select' ? [] : [Plurals.of(source, type), Plurals.of(target, type)];
  }

  private selectorsOf(choice: Choice, sides: Node[][]): string[] {
    const [given, held = []] = sides.map((nodes) =>
      allNodes(nodes).flatMap((node) => (isChoice(node) && isSame(node, choice) ? [...node.branches.keys()] : [])),
    );
    const [from, to] = this.pluralsOf(choice);
    const all = [...new Set([...given, ...held])];
    if (!to) return all;
    // A form that the source language lacks is there for the program's sake: Flutter reads `zero` as `=0`.
    const isKept = (category: string): boolean =>
      given.includes(category) && (to.categories.includes(category) || !from?.categories.includes(category));
    return [
      ...all.filter((selector) => !CATEGORIES.includes(selector)),
      ...CATEGORIES.filter((category) => to.needed.includes(category) || held.includes(category) || isKept(category)),
    ];
  }

  /** The branch of one side that says what the target's branch `selector` has to. */
  private branchOf(choice: Choice, selector: string, side: number): Node[] {
    const { branches, name, offset } = choice;
    const plurals = this.pluralsOf(choice);
    const [own, other] = [branches.get(selector), branches.get('other') ?? [...branches.values()].at(-1) ?? []];
    const forNumber = (number: number): Node[] => branches.get(plurals[side]?.categoryOf(number) ?? 'other') ?? other;
    if (selector.startsWith('=')) return own ?? forNumber(Math.abs(Number(selector.slice(1)) - offset));
    const [from, to] = plurals;
    const numbers = to?.numbersOf(selector) ?? [];
    if (side > 0 || !from || numbers.length === 0) return own ?? other;
    const serves =
      own && (!from.categories.includes(selector) || from.numbersOf(selector).some((n) => numbers.includes(n)));
    const branch = serves ? own : forNumber(selector === 'one' ? 1 : (numbers.find((n) => n > 1) ?? numbers[0]));
    // The Russian `one` also takes 21, for which "one file" would be untrue.
    const shows = (nodes: Node[]): boolean => allNodes(nodes).some((node) => !isChoice(node) && node.name === name);
    return numbers.filter((n) => n > 1).length > 1 && !shows(branch) && shows(other) ? other : branch;
  }
}

/** A leaf as it must be spelled in a branch of `inner`, where `#` may mean something else than where it stood. */
function respelled(raw: string, { kind, within }: Leaf, inner: Choice | undefined): string {
  if (kind === 'count' && within && !(inner && isSame(within, inner))) {
    // No argument can show a count less its offset.
    if (within.offset !== 0) throw new TooIntricate();
    return `{${within.name}, number}`;
  }
  const [was, is] = [within, inner].map((choice) => choice !== undefined && choice.type !== 'select');
  if (kind !== 'text' || was === is) return raw;
  return is
    ? raw.replace(/''|'[{}<>](?:''|[^'])*'?|('?)(#+)/g, (all, mark, signs) =>
        signs ? `${mark}${mark}'${signs}'` : all,
      )
    : raw.replace(/''|'[{}<>](?:''|[^'])*'?|'(#(?:''|[^'{}<])*)'/g, (all, signs) => signs ?? all);
}

/** The text of some leaves, and the space that stood around it. */
function sentenceOf(
  { text, tags }: Parsed,
  leaves: Leaf[],
  inner?: Choice,
): Marked & { before: string; after: string } {
  const offsets = [...tags.keys()];
  const raw = plainSegment('');
  const places: number[] = [];
  for (const leaf of leaves) {
    const inside = offsets.filter((offset) => offset >= leaf.start && offset < leaf.end);
    let from = leaf.start;
    for (const to of [...inside, leaf.end]) {
      const piece = respelled(text.slice(from, to), leaf, inner);
      const shift = offsets.filter((offset) => offset < from).length;
      for (let at = 0; at < piece.length; at++) places.push(Math.min(from + at, to - 1) - shift);
      raw.text += piece;
      const tag = to < leaf.end && tags.get(to);
      if (tag) raw.tags.push({ ...tag, at: raw.text.length });
      from = to + 1;
    }
  }
  const start = Math.min(raw.text.length - raw.text.trimStart().length, raw.tags[0]?.at ?? Infinity);
  const end = Math.max(raw.text.trimEnd().length, raw.tags.at(-1)?.at ?? start);
  const trimmed = { text: raw.text.slice(start, end), tags: raw.tags.map((tag) => ({ ...tag, at: tag.at - start })) };
  const { segment, placeOf } = readMarkup(trimmed, inner && inner.type !== 'select' ? 'plural' : 'select');
  return {
    segment,
    placeOf: (at) => places[start + placeOf(at)] ?? 0,
    before: raw.text.slice(0, start),
    after: raw.text.slice(end),
  };
}

/** The string id of a form: that of its message, and then its steps, as in `inbox.{count, plural, few}`. */
export function formKey(key: string | undefined, steps: readonly Step[]): string | undefined {
  const form = steps.map(({ name, type, selector }) => `{${name}, ${type}, ${selector}}`).join('');
  return [key, form].filter(Boolean).join('.') || undefined;
}

/** The steps of the form that has this string id. Any other string has none. */
export function stepsOf(key = ''): Step[] {
  return Array.from(key.matchAll(/\{([^\s{},]+), (plural|selectordinal|select), ([^\s{}]+)\}/g), (found) => ({
    name: found[1],
    type: found[2] as Step['type'],
    selector: found[3],
  }));
}

export function pluralSteps(steps: readonly Step[]): Step[] {
  return steps.filter(({ type }) => type !== 'select');
}

/** The string id of a form in a file that lists a plural's forms one by one, as in `inbox[few]`. */
export function setKey(key: string | undefined, category: string): string {
  return `${key ?? ''}[${category}]`;
}

/** The end of such an id, or of a key of i18next. Its `_other` is left out, since many keys that are no form end so. */
const LISTED_FORM = /\[(zero|one|two|few|many|other)\]$|_(zero|one|two|few|many)$/;

/** Tells the plural forms of any message apart, such as `few`. It is empty for a string that is no such form. */
export function pluralFormOf(key: string | undefined): string {
  const [, listed, suffix] = LISTED_FORM.exec(key ?? '') ?? [];
  const selectors = pluralSteps(stepsOf(key)).map(({ selector }) => selector);
  return listed ?? suffix ?? selectors.join();
}

/** The small whole numbers for which a plural's branch is shown. */
export function numbersOf({ type, selector }: Step, language: string | undefined): number[] {
  if (type === 'select') return [];
  return selector.startsWith('=')
    ? [Number(selector.slice(1))]
    : (Plurals.of(language, type)?.numbersOf(selector) ?? []);
}

/** Where a form has its count. A `#` in braces is part of an argument's format, and one after `&` of an entity. */
export function countsIn(text: string, steps: readonly Step[]): number[] {
  if ((steps.at(-1)?.type ?? 'select') === 'select') return [];
  return [...text.matchAll(/\{[^{}]*\}|&#\w+;|#/g)].filter(([found]) => found === '#').map(({ index }) => index);
}
