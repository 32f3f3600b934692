// .NET's resources. A string is a `data` element with no type but `System.String`.

import { plainSegment } from '../../../../src-shared/segment.ts';
import { escapeText } from '../../xml/write.ts';
import { stringUnit } from '../resources/string-unit.ts';
import type { Slot } from '../slots.ts';
import { attributeOf, type Element, isElement, type Tree, textIn } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';
import { withEntities, writeTagged } from './writing.ts';

/** What the forms designer keeps for itself, and those properties of a control that are strings but no text. */
const DESIGNER = /^>>|\.(?:ImageKey|SelectedImageKey|HelpKeyword|HelpNamespace|Mask|CustomFormat|FontFamily)$/;

export function isResx({ root }: Tree): boolean {
  return root.name === 'root' && root.children.some((node) => isElement(node) && node.name === 'resheader');
}

function stringSlots(text: string, data: Element): Slot[] {
  const child = (name: string): Element | undefined => data.children.filter(isElement).find((one) => one.name === name);
  const [key = '', type = 'System.String', mimetype] = ['name', 'type', 'mimetype'].map((name) =>
    attributeOf(data, name),
  );
  if (mimetype || !/^System\.String\b/.test(type) || DESIGNER.test(key)) return [];
  const value = child('value') ?? data;
  if (value.children.some(isElement)) return [];
  const hasEntities = value.children.some(({ kind }) => kind === 'entity');
  const source = hasEntities
    ? withEntities(text.slice(value.content.start, value.content.end))
    : plainSegment(textIn(value));
  const comment = child('comment');
  const unit = stringUnit(source, key, comment && textIn(comment).trim());
  if (!unit) return [];
  // Microsoft's mark for a string that must stay as it is.
  if (unit.note?.includes('{Locked}')) unit.locked = true;
  return [{ unit, ...value.content, render: (target) => writeTagged(target, source, escapeText) }];
}

export function resxVocabulary(text: string): Vocabulary {
  return {
    translates: () => undefined,
    translatesAttribute: () => false,
    flowOf: () => 'block',
    slotsOf: (element) => (!element.parent ? undefined : element.name === 'data' ? stringSlots(text, element) : []),
  };
}
