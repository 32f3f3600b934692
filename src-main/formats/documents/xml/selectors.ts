// The part of XPath 1.0 that ITS rules use in practice: paths, unions, and predicates on names, values and positions.

import {
  type Attribute,
  attributeOf,
  type Element,
  isElement,
  localOf,
  namespaceAt,
  namespaceOf,
  textIn,
} from './tree.ts';

export type Selected = Element | Attribute;

type Path = (from: Selected[]) => Selected[];
type Value = Selected[] | string | number | boolean;
type Expression = (node: Selected, position: number, size: number) => Value;
type Axis = (node: Selected) => Selected[];

class Unsupported extends Error {}

const MAX_LENGTH = 2000;

const TOKEN = /"[^"]*"|'[^']*'|\d+|\/\/|::|!=|\.\.|[\p{L}_][\p{L}\p{N}_.-]*(?::(?!:)(?:\*|[\p{L}\p{N}_.-]+))?|\S/gu;

const children: Axis = (node) => (node.kind === 'element' ? node.children.filter(isElement) : []);
const ancestors: Axis = ({ parent }) => (parent ? [parent, ...ancestors(parent)] : []);

/** The nodes and all elements within them, each once. */
function withDescendants(nodes: Selected[]): Selected[] {
  const all = new Set(nodes);
  for (const node of all) for (const child of children(node)) all.add(child);
  return [...all];
}

const AXES = new Map<string, Axis>([
  ['child', children],
  ['attribute', (node) => (node.kind === 'element' ? node.attributes : [])],
  ['self', (node) => [node]],
  ['parent', ({ parent }) => (parent ? [parent] : [])],
  ['ancestor', ancestors],
  ['ancestor-or-self', (node) => [node, ...ancestors(node)]],
  ['descendant', (node) => withDescendants(children(node))],
  ['descendant-or-self', (node) => withDescendants([node])],
]);

const isTrue = (value: Value): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
const stringsOf = (value: Value): string[] => (Array.isArray(value) ? value.map(textIn) : [`${value}`]);

const FUNCTIONS = new Map<string, (given: string[], ...context: Parameters<Expression>) => Value>([
  ['contains', ([whole = '', part = '']) => whole.includes(part)],
  ['starts-with', ([whole = '', part = '']) => whole.startsWith(part)],
  ['normalize-space', ([text], node) => (text ?? textIn(node)).trim().replace(/\s+/g, ' ')],
  ['name', (_, node) => node.name],
  ['local-name', (_, node) => localOf(node)],
  ['position', (_, _node, position) => position],
  ['last', (_, _node, _position, size) => size],
]);

class SelectorParser {
  private readonly tokens: string[];

  constructor(
    selector: string,
    /** Prefixes mean what they do there. */
    private readonly rule: Element,
  ) {
    this.tokens = (selector.match(TOKEN) ?? []).reverse();
  }

  union(): Path {
    const paths: Path[] = [];
    do paths.push(this.path());
    while (this.skip('|'));
    if (this.tokens.length > 0) throw new Unsupported();
    return (from) => paths.flatMap((path) => path(from));
  }

  private skip(token: string): boolean {
    return this.tokens.at(-1) === token && !!this.tokens.pop();
  }

  private expect(token: string): void {
    if (!this.skip(token)) throw new Unsupported();
  }

  private path(): Path {
    const steps: Path[] = [];
    do {
      if (this.skip('//')) steps.push(withDescendants);
      else this.skip('/');
      steps.push(this.step());
    } while (this.tokens.at(-1)?.startsWith('/'));
    return (from) => steps.reduce((nodes, step) => step(nodes), from);
  }

  private step(): Path {
    let name = this.skip('@') ? 'attribute' : 'child';
    if (this.tokens.at(-2) === '::') name = this.tokens.splice(-2)[1];
    const short = this.skip('.') ? 'self' : this.skip('..') ? 'parent' : undefined;
    const axis = AXES.get(short ?? name);
    if (!axis) throw new Unsupported();
    const fits = short ? () => true : this.nameTest();
    const predicates: Expression[] = [];
    while (this.skip('[')) {
      predicates.push(this.either());
      this.expect(']');
    }
    const passing = (nodes: Selected[], predicate: Expression): Selected[] =>
      nodes.filter((node, at) => {
        const value = predicate(node, at + 1, nodes.length);
        return typeof value === 'number' ? value === at + 1 : isTrue(value);
      });
    // In a predicate such as `[../title]`, each of many siblings asks for the same step from their parent.
    const reached = new Map<Selected, Selected[]>();
    const reach = (node: Selected): Selected[] => {
      const nodes = reached.get(node) ?? predicates.reduce(passing, axis(node).filter(fits));
      if (nodes.length > 0 || (node.kind === 'element' && node.children.length > 1)) reached.set(node, nodes);
      return nodes;
    };
    return (from) => (from.length === 1 ? reach(from[0]) : [...new Set(from.flatMap(reach))]);
  }

  private nameTest(): (node: Selected) => boolean {
    const name = this.tokens.pop() ?? '';
    if (name === '*') return () => true;
    if (!/^[\p{L}_]/u.test(name)) throw new Unsupported();
    const local = localOf({ name });
    const namespace = name === local ? '' : namespaceAt(this.rule, name.split(':')[0]);
    return (node) => (local === '*' || localOf(node) === local) && namespaceOf(node) === namespace;
  }

  /** The value of an `its:param` beside the rule. */
  private parameter(name: string | undefined): string {
    const beside = this.rule.parent?.children.filter(isElement);
    const found = beside?.find((one) => localOf(one) === 'param' && attributeOf(one, 'name') === name);
    if (!found) throw new Unsupported();
    return textIn(found);
  }

  private either(): Expression {
    const left = this.both();
    if (!this.skip('or')) return left;
    const right = this.either();
    return (...context) => isTrue(left(...context)) || isTrue(right(...context));
  }

  private both(): Expression {
    const left = this.comparison();
    if (!this.skip('and')) return left;
    const right = this.both();
    return (...context) => isTrue(left(...context)) && isTrue(right(...context));
  }

  private comparison(): Expression {
    const left = this.operand();
    const isEqual = this.skip('=');
    if (!isEqual && !this.skip('!=')) return left;
    const right = this.operand();
    return (...context) => {
      const others = stringsOf(right(...context));
      return stringsOf(left(...context)).some((one) => others.some((other) => (one === other) === isEqual));
    };
  }

  private operand(): Expression {
    const token = this.tokens.at(-1) ?? '';
    if (/^["'\d]/.test(token) && this.skip(token))
      return () => (/^\d/.test(token) ? Number(token) : token.slice(1, -1));
    if (this.skip('$')) {
      const value = this.parameter(this.tokens.pop());
      return () => value;
    }
    const isCall = token !== '(' && this.tokens.at(-2) === '(' && this.skip(token);
    if (this.skip('(')) {
      const given: Expression[] = [];
      while (!this.skip(')')) if (!this.skip(',')) given.push(this.either());
      if (given.length === 1 && !isCall) return given[0];
      if (given.length === 1 && token === 'not') return (...context) => !isTrue(given[0](...context));
      const call = FUNCTIONS.get(token);
      if (!call || (token.endsWith('name') && given.length > 0)) throw new Unsupported();
      return (...context) =>
        call(
          given.map((one) => stringsOf(one(...context))[0] ?? ''),
          ...context,
        );
    }
    // A path from the root would be walked again for every node.
    if (token.startsWith('/')) throw new Unsupported();
    const path = this.path();
    return (node) => path([node]);
  }
}

/** What an ITS rule's selector finds in the document. Undefined if it uses more of XPath than is known here. */
export function select(selector: string, rule: Element, root: Element): Selected[] | undefined {
  if (selector.length > MAX_LENGTH) return undefined;
  try {
    const document: Element = { ...root, name: '', attributes: [], children: [root] };
    return new SelectorParser(selector, rule).union()([document]);
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
