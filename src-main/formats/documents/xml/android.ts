// Android's resources, as `aapt2` reads them: the strings of `values/`, and the texts in layouts, menus and manifests.

import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { plainSegment, type Segment, type Tag } from '../../../../src-shared/segment.ts';
import { CATEGORIES } from '../../../engine/text/plurals.ts';
import { escapeText } from '../../xml/write.ts';
import type { DocumentUnit } from '../document-format.ts';
import { names } from '../html/tokens.ts';
import { backslashed, UNPRINTABLE } from '../resources/escapes.ts';
import { type PluralEntry, pluralSlots, withOwnLines } from '../resources/plural-sets.ts';
import { stringUnit } from '../resources/string-unit.ts';
import { hasWords, type Slot } from '../slots.ts';
import { markOf } from './its.ts';
import { attributeOf, type Element, isElement, localOf, namespaceOf, type Tree, textIn } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';
import { inCdata, writeTagged } from './writing.ts';

const ANDROID = 'http://schemas.android.com/apk/res/android';

const STRINGS = names('string string-array plurals');
const RESOURCES = names(`string string-array plurals array integer-array item bool color dimen integer fraction drawable
  style attr declare-styleable public eat-comment skip add-resource java-symbol id macro overlayable public-group`);

const TEXT_ATTRIBUTES = names(`text hint title titleCondensed subtitle label description summary summaryOn summaryOff
  contentDescription tooltipText textOn textOff prompt queryHint dialogTitle dialogMessage positiveButtonText
  negativeButtonText switchTextOn switchTextOff imeActionLabel`);

const ESCAPE = /\\(?:u([\da-fA-F]{4})|(.))/gs;
const PIECE = new RegExp(`${ESCAPE.source}|(")|([ \\t\\n\\r]+)|[^\\\\" \\t\\n\\r]+`, 'gs');

/** A space lasts only between two other characters, and `@` or `?` at the start would name another resource. */
const ESCAPED = new RegExp(String.raw`^[@? ]|(?<= ) | $|[\\"'${UNPRINTABLE}]|[^\S \u00a0\u202f]`, 'gu');
const ESCAPED_IN_ATTRIBUTE = new RegExp(String.raw`^[@?]|[\\"${UNPRINTABLE}]`, 'gu');

const escapedBy = (code: string | undefined, sign: string): string =>
  code ? String.fromCharCode(Number.parseInt(code, 16)) : sign === 'n' ? '\n' : sign === 't' ? '\t' : sign;

/** Android has no `\r`. */
const spelled = (character: string): string => (character === '\r' ? '\\u000d' : backslashed(character));

const isReference = (value: string): boolean => /^\s*[@?]/.test(value);

/** An `array` may hold colours, sizes and truth values as well as strings. */
const TYPED_VALUE = /^\s*(?:#[\da-f]+|[-+]?[\d.]+(?:[ds]p|dip|p[xt]|mm|in|%p?)?|true|false)\s*$/i;

/** Android adds kinds of resource, so one that is unknown does not count against a file that has strings. */
export function isAndroidValues({ root }: Tree): boolean {
  if (root.name !== 'resources') return false;
  const entries = root.children.filter(isElement);
  const strings = entries.filter(({ name }) => STRINGS.has(name));
  return (strings.length > 0 ? strings : entries).every((one) => RESOURCES.has(one.name) && isNamed(one));
}

const isNamed = (element: Element): boolean =>
  element.attributes.length === 0 ? element.children.length === 0 : !!attributeOf(element, 'name');

export function isAndroidLayout({ root }: Tree): boolean {
  return root.attributes.some(({ name, value }) => name.startsWith('xmlns:') && value === ANDROID);
}

export const ANDROID_LAYOUT: Vocabulary = {
  kind: 'Android layout',
  translates: () => undefined,
  translatesAttribute: (attribute) =>
    TEXT_ATTRIBUTES.has(localOf(attribute)) &&
    /\/apk\/res(?:\/android|-auto)$/.test(namespaceOf(attribute)) &&
    !isReference(attribute.value),
  flowOf: () => 'block',
  attributeSyntax: {
    read: (value) => value.replace(ESCAPE, (_, code, sign) => escapedBy(code, sign)),
    write: (text) => text.replace(ESCAPED_IN_ATTRIBUTE, spelled),
  },
};

/** A string as the app shows it. Outside double quotes, white space is folded, and dropped at the ends. */
function readString(text: string, string: Element): Segment {
  const source = plainSegment('');
  let [isQuoted, isSpaceDue, ids] = [false, false, 0];
  const addDueSpace = (): void => {
    if (isSpaceDue && (source.text || source.tags.length > 0)) source.text += ' ';
    isSpaceDue = false;
  };
  const addTag = (kind: Tag['kind'], id: number, start: number, end: number): void => {
    addDueSpace();
    source.tags.push({ kind, id, at: source.text.length, code: text.slice(start, end) });
  };
  const addText = (value: string): void => {
    for (const [found, code, sign, quote, spaces] of value.matchAll(PIECE)) {
      if (quote) isQuoted = !isQuoted;
      else if (spaces && !isQuoted) isSpaceDue = true;
      else {
        addDueSpace();
        source.text += code || sign ? escapedBy(code, sign) : found;
      }
    }
  };
  const addContent = ({ children }: Element): void => {
    for (const node of children) {
      if (node.kind === 'text' || node.kind === 'cdata') addText(node.value);
      else if (node.kind === 'aside') continue;
      else if (!isElement(node) || localOf(node) === 'g' || node.children.length === 0)
        addTag('empty', ++ids, node.start, node.end);
      else {
        const id = ++ids;
        // Quoting ends wherever a style starts or ends.
        addTag('open', id, node.start, node.content.start);
        isQuoted = false;
        addContent(node);
        addTag('close', id, node.content.end, node.end);
        isQuoted = false;
      }
    }
  };
  addContent(string);
  return source;
}

function writeString(target: Segment, source: Segment, isCdata: boolean): string {
  const { text, tags } = target;
  // A style's tag is nothing to the spaces around it, while a placeholder is a word.
  const words = new Set(
    source.tags.filter(({ kind, code }) => kind === 'empty' && !code.endsWith('/>')).map(({ id }) => id),
  );
  let [done, next] = [0, 0];
  return writeTagged(target, source, (stretch) => {
    const [start, before, after] = [done, tags[next - 1], tags[next++]];
    done += stretch.length;
    const lasts = (at: number): boolean =>
      ((at === start && words.has(before?.id)) || (at > 0 && text[at - 1] !== ' ')) &&
      (at < text.length - 1 || words.has(after?.id));
    const escaped = stretch.replace(ESCAPED, (found, at) =>
      found === ' ' && lasts(start + at) ? found : spelled(found),
    );
    return isCdata ? inCdata(escaped) : escapeText(escaped);
  });
}

/** The comment that stands just before each element. */
function commentsIn({ children }: Element): Map<Element, string> {
  const comments = new Map<Element, string>();
  let comment = '';
  for (const [at, node] of children.entries()) {
    if (isElement(node)) {
      if (hasWords(comment)) comments.set(node, comment);
      comment = '';
    } else if (node.kind === 'text' && /\n\s*\n/.test(node.value)) comment = '';
    else if (node.value.startsWith('<!--')) {
      comment = node.value.slice(4, -3).trim().replace(/\s+/g, ' ');
      const [element, space] = [children[at - 2], children[at - 1]];
      if (!element || !isElement(element) || space.kind !== 'text' || space.value.includes('\n')) continue;
      // On the line of an element, it is about that one.
      comments.set(element, comment);
      comment = '';
    }
  }
  return comments;
}

export function androidVocabulary({ root }: Tree, text: string, languages: LanguagePair): Vocabulary {
  const comments = commentsIn(root);
  const isKept = (element: Element): boolean =>
    attributeOf(element, 'translatable') === 'false' || markOf(element) === false;

  function slotOf(string: Element, unit: DocumentUnit): Slot {
    const isCdata = string.children.some(({ kind }) => kind === 'cdata');
    return { unit, ...string.content, render: (target) => writeString(target, unit.source, isCdata) };
  }

  function stringSlots(string: Element, key: string, note: string | undefined): Slot[] {
    if (isKept(string) || (isReference(textIn(string)) && !string.children.some(isElement))) return [];
    if (string.parent?.name === 'array' && TYPED_VALUE.test(textIn(string))) return [];
    const unit = stringUnit(readString(text, string), key, note);
    return unit ? [slotOf(string, unit)] : [];
  }

  function entryOf(item: Element, key: string, note: string | undefined): PluralEntry {
    const { start, end } = item;
    const slot = slotOf(item, { source: readString(text, item), whole: true, key, ...(note && { note }) });
    return {
      category: attributeOf(item, 'quantity') ?? '',
      showsCount: /[%{]/.test(textIn(item)),
      slot,
      start,
      end,
      whole: withOwnLines(text, item),
      gap: /\n[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? '',
      copy: (category, target, take) => `<item quantity="${category}">${slot.render(target, take)}</item>`,
    };
  }

  function slotsOf(element: Element): Slot[] | undefined {
    if (element === root) return isKept(root) ? [] : undefined;
    const key = [attributeOf(element, 'name'), attributeOf(element, 'product')].filter(Boolean).join('/');
    const type = element.name === 'item' ? attributeOf(element, 'type') : element.name;
    if (type === 'string') return stringSlots(element, key, comments.get(element));
    if (isKept(element) || (type !== 'plurals' && type !== 'string-array' && type !== 'array')) return [];
    const [items, own] = [element.children.filter(isElement), commentsIn(element)];
    const noteOn = (item: Element): string => [comments.get(element), own.get(item)].filter(Boolean).join('\n');
    const quantities = items.map((item) => attributeOf(item, 'quantity') ?? '');
    const isPlural =
      quantities.includes('other') &&
      new Set(quantities).size === items.length &&
      quantities.every((quantity) => CATEGORIES.includes(quantity)) &&
      items.every((item) => item.children.length > 0 && !isReference(textIn(item)));
    if (!isPlural)
      return items.flatMap((item, at) => stringSlots(item, `${key}[${quantities[at] || at}]`, noteOn(item)));
    return pluralSlots(
      items.map((item) => entryOf(item, key, noteOn(item))),
      languages,
    );
  }

  return { translates: () => undefined, translatesAttribute: () => false, flowOf: () => 'block', slotsOf };
}
