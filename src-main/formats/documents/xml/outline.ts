import { MAX_XML_CHOICES, type XmlItem, type XmlOutline } from '../../../../src-shared/xml-rules.ts';
import { attributeName } from './guessing.ts';
import { type Attribute, type Element, isText, textIn } from './tree.ts';

const SAMPLE_LENGTH = 80;

/** Gathers how each name of a document was read, for the user to choose from. */
export class Outliner {
  /** For each element's name, its own item and then those of its attributes. */
  private readonly groups = new Map<string, Map<string, XmlItem>>();

  addElement(element: Element, text: boolean, inline: boolean, isMarked: boolean): void {
    const item = this.add(
      element.name,
      element.name,
      element.children.some(isText) ? textIn(element) : '',
      text,
      isMarked,
    );
    if (element.parent) item.inline = item.inline || inline;
  }

  addAttribute(attribute: Attribute, text: boolean, isMarked: boolean): void {
    this.add(attribute.parent.name, attributeName(attribute), attribute.value, text, isMarked);
  }

  items(): XmlOutline {
    return [...this.groups.values()].flatMap((group) => [...group.values()]).slice(0, MAX_XML_CHOICES);
  }

  private add(element: string, name: string, value: string, text: boolean, isMarked: boolean): XmlItem {
    const group = this.groups.get(element) ?? new Map<string, XmlItem>();
    const item = group.get(name) ?? { name, text, count: 0, isMarked };
    this.groups.set(element, group.set(name, item));
    item.count++;
    // A tick shows how the places are read that the user has a say in.
    if (item.isMarked && !isMarked) [item.text, item.isMarked] = [text, false];
    else if (item.isMarked === isMarked) item.text ||= text;
    item.sample ||= value.trim().slice(0, SAMPLE_LENGTH).replace(/\s+/g, ' ') || undefined;
    return item;
  }
}
