import { descendantsNamed, type XmlElement } from '../../xml/element.ts';
import { ancestorNamed } from '../office/elements.ts';
import type { Site } from '../office/office-document.ts';
import type { Part } from '../office/package.ts';

/** A frame or a path that shows a story, or the options that hold an object's alt text. */
export interface Item {
  element: XmlElement;
  site: Site;
}

export const ITEMS = ['TextFrame', 'EndnoteTextFrame', 'TextPath', 'ObjectExportOption'];

type Point = [x: number, y: number];

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Frames whose tops are this close, in points, stand side by side. */
const ROW_TOLERANCE = 6;

const numbers = (list: string | undefined): number[] =>
  list
    ?.trim()
    .split(/\s+/)
    .map((word) => Number(word) || 0) ?? [];

/** The box around points of an element, on its spread. Each group that it lies in moves it. */
function boxOf(element: XmlElement, points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let [x, y] of points.length > 0 ? points : [[0, 0]]) {
    for (let at: XmlElement | undefined = element; at && !at.name.endsWith('Spread'); at = at.parent) {
      const [a = 1, b = 0, c = 0, d = 1, dx = 0, dy = 0] = numbers(at.attributes.ItemTransform);
      [x, y] = [a * x + c * y + dx, b * x + d * y + dy];
    }
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

/** How far the middle of `box` lies outside a page. */
function distance(box: Box, page: Box): number {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  return Math.hypot(Math.max(page.left - x, 0, x - page.right), Math.max(page.top - y, 0, y - page.bottom));
}

function outlineOf(shape: XmlElement): Point[] {
  return descendantsNamed(shape, 'PathPointType').map(({ attributes }) => {
    const [x = 0, y = 0] = numbers(attributes.Anchor);
    return [x, y];
  });
}

/** A spread's items in reading order: page by page, from the top down, and along each row as the source is read. */
export function itemsOf(part: Part, rightToLeft: boolean): Item[] {
  const pages: { box: Box; place: string }[] = [];
  const outlines = new Map<XmlElement | undefined, Point[]>();
  const found: { element: XmlElement; box: Box }[] = [];
  for (const element of part.records('Page', 'PathGeometry', ...ITEMS)) {
    if (element.name === 'Page') {
      const [top = 0, left = 0, bottom = 0, right = 0] = numbers(element.attributes.GeometricBounds);
      const place = ancestorNamed(element, 'MasterSpread')
        ? 'Master page'
        : `Page ${element.attributes.Name ?? ''}`.trim();
      pages.push({
        box: boxOf(element, [
          [left, top],
          [right, bottom],
        ]),
        place,
      });
    } else if (element.name === 'PathGeometry') outlines.set(element.parent?.parent, outlineOf(element));
    else {
      const box = boxOf(
        element,
        element.name.endsWith('Frame') ? outlineOf(element) : (outlines.get(element.parent) ?? []),
      );
      for (const inner of [element, ...ITEMS.flatMap((name) => descendantsNamed(element, name))])
        found.push({ element: inner, box });
    }
  }
  const placed = found.map(({ element, box }) => {
    const distances = pages.map((page) => distance(box, page.box));
    const page = distances.reduce((best, far, i) => (far < distances[best] ? i : best), 0);
    return { element, page, row: box.top, start: rightToLeft ? -box.right : box.left };
  });
  placed.sort((a, b) => a.page - b.page || a.row - b.row);
  placed.forEach((item, i) => {
    const above = placed[i - 1];
    if (above?.page === item.page && item.row - above.row < ROW_TOLERANCE) item.row = above.row;
  });
  return placed
    .sort((a, b) => a.page - b.page || a.row - b.row || a.start - b.start)
    .map(({ element, page }) => ({ element, site: { part, place: pages[page]?.place } }));
}
