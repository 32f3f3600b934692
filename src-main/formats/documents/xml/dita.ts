// DITA 1.3 and 2.0: topics, maps and the standard domains.

import { names } from '../html/tokens.ts';
import { attributeOf, type Element, type Tree } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';

const INLINE = names(`ph b i u tt sub sup em strong line-through overline keyword term text q cite xref tm image
  abbreviated-form boolean state data data-about foreign unknown codeph option parmname apiname synph cmdname filepath
  msgnum msgph systemoutput userinput varname uicontrol menucascade shortcut wintitle markupname xmlelement xmlatt
  xmlnsname xmlpi textentity parameterentity numcharref equation-inline mathml svg-container sort-as index-sort-as`);
const NESTED = names('fn indexterm draft-comment required-cleanup');
const BLOCKS =
  names(`p title shortdesc desc alt note lq ul ol sl dl li fig table simpletable lines pre codeblock msgblock
  screen div sectiondiv bodydiv parml hazardstatement object syntaxdiagram equation-block index-see index-see-also`);

/** Code, names that a program reads, remarks among the authors, and the metadata that no reader is shown. */
const KEPT =
  names(`codeblock codeph coderef msgblock screen syntaxdiagram synph apiname cmdname filepath option parmname
  msgnum varname markupname xmlelement xmlatt xmlnsname xmlpi textentity parameterentity numcharref mathml svg-container
  foreign unknown data data-about draft-comment required-cleanup author copyright critdates permissions publisher
  resourceid prodinfo source bookid bookrights publisherinformation authorinformation shape coords`);

/** Their children are items of a list, though the same elements stand in sentences elsewhere. */
const LISTS = names('keywords metadata prolog topicmeta bookmeta fig imagemap area');
const PREFORMATTED = names('pre lines codeblock msgblock screen');
const TEXT_ATTRIBUTES = names('alt navtitle spectitle specentry othertype standby');

export function isDita({ root, doctype }: Tree): boolean {
  return (
    /\/\/DTD[^"']* DITA /.test(doctype) ||
    /^- (?:topic\/topic|map\/map) /.test(attributeOf(root, 'class') ?? '') ||
    root.attributes.some(({ name }) => name.endsWith(':DITAArchVersion'))
  );
}

/** A specialised element names those that it derives from in its `class`, as in `+ topic/ph acme/part `. */
function isAmong(list: ReadonlySet<string>, element: Element): boolean {
  const bases = attributeOf(element, 'class')?.match(/(?<=\/)\S+/g) ?? [];
  return list.has(element.name) || bases.some((name) => list.has(name));
}

/** An element that is not known is placed as `guessed` has it. */
export function ditaVocabulary(guessed: Vocabulary): Vocabulary {
  return {
    kind: 'DITA',
    translates: (element) => (isAmong(KEPT, element) ? false : undefined),
    translatesAttribute: ({ name, parent }) => TEXT_ATTRIBUTES.has(name) || (name === 'title' && !parent.parent),
    flowOf(element) {
      if (element.parent && isAmong(LISTS, element.parent)) return 'block';
      if (isAmong(NESTED, element)) return 'nested';
      if (attributeOf(element, 'placement') === 'break' || isAmong(BLOCKS, element)) return 'block';
      return isAmong(INLINE, element) ? 'inline' : guessed.flowOf(element);
    },
    keepsSpaces: (element) => isAmong(PREFORMATTED, element),
  };
}
