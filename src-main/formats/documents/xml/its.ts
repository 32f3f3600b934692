// What a document says of itself in the W3C's Internationalization Tag Set, versions 1.0 and 2.0.

import { type Selected, select } from './selectors.ts';
import { attributeOf, type Element, isElement, localOf, namespaceOf, type Tree, textIn } from './tree.ts';

const ITS = 'http://www.w3.org/2005/11/its';

/** A `nested` element stands within a sentence, and has sentences of its own, as a footnote does. */
export type Flow = 'block' | 'inline' | 'nested';

const FLOWS = new Map<string | undefined, Flow>([
  ['no', 'block'],
  ['yes', 'inline'],
  ['nested', 'nested'],
]);

const truthOf = (value: string | undefined): boolean | undefined =>
  value === 'yes' ? true : value === 'no' ? false : undefined;

export const isRules = (element: Element): boolean => localOf(element) === 'rules' && namespaceOf(element) === ITS;

function localValue(element: Element, name: string): string | undefined {
  return element.attributes.find((one) => localOf(one) === name && namespaceOf(one) === ITS)?.value;
}

/** An element's own word on whether it is translated. DITA and many others have the attribute in no namespace. */
export function markOf(element: Element): boolean | undefined {
  return truthOf(localValue(element, 'translate') ?? attributeOf(element, 'translate'));
}

/** The global rules that a document holds. Of two that select the same node, the later one counts. */
export class ItsRules {
  readonly translated = new Map<Selected, boolean | undefined>();
  readonly warnings: string[] = [];
  private readonly flows = new Map<Selected, Flow | undefined>();
  private readonly notes = new Map<Selected, string | undefined>();

  constructor({ root, elements }: Tree) {
    const apply = <Value>(rule: Element, to: Map<Selected, Value>, value: Value): void => {
      const selector = attributeOf(rule, 'selector') ?? '';
      const nodes = select(selector, rule, root);
      if (!nodes)
        this.warnings.push(`The ITS rule for “${selector.slice(0, 80)}” is not understood, and was not applied.`);
      for (const node of nodes ?? []) to.set(node, value);
    };
    for (const rules of elements.filter(isRules)) {
      const link = rules.attributes.find((one) => localOf(one) === 'href');
      if (link) this.warnings.push(`The ITS rules in ${link.value} were not read, since they are outside the file.`);
      for (const rule of rules.children.filter(isElement)) {
        const name = localOf(rule);
        if (name === 'translateRule') apply(rule, this.translated, truthOf(attributeOf(rule, 'translate')));
        if (name === 'withinTextRule') apply(rule, this.flows, FLOWS.get(attributeOf(rule, 'withinText')));
        if (name === 'locNoteRule') apply(rule, this.notes, textIn(rule).trim().replace(/\s+/g, ' ') || undefined);
      }
    }
  }

  flowOf(element: Element): Flow | undefined {
    return FLOWS.get(localValue(element, 'withinText')) ?? this.flows.get(element);
  }

  noteOn(node: Selected): string | undefined {
    return (node.kind === 'element' ? localValue(node, 'locNote') : undefined) ?? this.notes.get(node);
  }
}
