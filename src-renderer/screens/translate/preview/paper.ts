// Puts a document's layout into the frame. The frame's sandbox and policy forbid scripts and requests, so every node is
// made by the frame's own document. What could lead out of the frame is taken away as well.
import type { HElement } from 'docx-preview';
import PAPER from './paper.css?inline';

const FORBID_TAGS = ['form', 'audio', 'video', 'source', 'track', 'map', 'dialog'];
const FORBID_ATTR = ['href', 'xlink:href', 'srcset', 'background', 'action', 'autofocus', 'title', 'contenteditable'];

/** Makes what docx-preview describes, as its own `h` does, but in `paper` and with no address in a link. */
function nodeFor(paper: Document, wanted: HElement | Node | string): Node {
  if (typeof wanted === 'string') return paper.createTextNode(wanted);
  if ('nodeType' in wanted) return wanted as Node;
  const { ns, tagName, className, style, children = [], href: _, ...properties } = wanted;
  if (tagName === '#comment') return paper.createComment('');
  const nodes = children.flatMap((child) => (child ? nodeFor(paper, child) : []));
  if (tagName === '#fragment') return filled(paper.createDocumentFragment(), nodes);
  const element = (ns ? paper.createElementNS(ns, tagName) : paper.createElement(tagName)) as HTMLElement;
  if (className) element.setAttribute('class', className);
  if (typeof style === 'string') element.setAttribute('style', style);
  else if (style) Object.assign(element.style, style);
  for (const [name, value] of Object.entries(properties)) if (value !== undefined) Reflect.set(element, name, value);
  return filled(element, nodes);
}

function filled<Parent extends Node>(parent: Parent, nodes: Node[]): Parent {
  for (const node of nodes) parent.appendChild(node);
  return parent;
}

async function wordPage(paper: Document, layout: Blob): Promise<Element> {
  const { parseAsync, renderDocument } = await import('docx-preview');
  const options = {
    ignoreHeight: true,
    useBase64URL: true,
    renderAltChunks: false,
    h: (wanted: HElement | Node | string) => nodeFor(paper, wanted),
  };
  const nodes = await renderDocument(await parseAsync(layout, options), options);
  const body = nodeFor(paper, { tagName: 'body', className: 'word', children: nodes });
  // docx-preview puts the text of a box inside its shape, where a browser does not draw it.
  for (const shape of (body as Element).querySelectorAll('svg:has(foreignObject)')) {
    const paragraphs = [...shape.querySelectorAll('foreignObject > *')];
    shape.replaceWith(filled(paper.createElement('exempla-box'), paragraphs));
  }
  return filled(paper.createElement('html'), [paper.createElement('head'), body]);
}

async function webPage(paper: Document, layout: Blob): Promise<Element> {
  const [{ default: purifierFor }, html] = await Promise.all([import('dompurify'), layout.text()]);
  const options = { WHOLE_DOCUMENT: true, RETURN_DOM: true as const, FORBID_TAGS, FORBID_ATTR };
  const page = purifierFor(paper.defaultView ?? undefined).sanitize(html, options) as Element;
  for (const element of page.querySelectorAll('[src]:not([src^="data:" i])')) element.removeAttribute('src');
  for (const image of page.querySelectorAll('img')) {
    // A description is a segment, or a part of one, so it must be text even where the picture shows.
    const description = filled(paper.createElement('exempla-picture'), [paper.createTextNode(image.alt)]);
    description.hidden = image.hasAttribute('src');
    image.alt = '';
    image.after(description);
    if (!description.hidden) image.remove();
  }
  return page;
}

/** The root element for the frame, with the marks still in it. */
export async function pageFor(paper: Document, format: string, layout: Blob): Promise<Element> {
  const page = await (format === 'Word' ? wordPage : webPage)(paper, layout);
  page.querySelector('head')?.prepend(nodeFor(paper, { tagName: 'style', children: [PAPER] }));
  return page;
}
