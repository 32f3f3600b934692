import { plainSegment, type Range, type Segment, sameSegment } from '../../../../src-shared/segment.ts';
import type { SegmentRole } from '../../../../src-shared/translation-job.ts';
import { localName, type XmlElement } from '../../xml/element.ts';
import type { DocumentUnit, OpenDocument, UnitTranslation, Warn } from '../document-format.ts';
import { giveRole } from '../roles.ts';
import { applyEdits, type Edit } from '../text-file.ts';
import { rangeOf } from './elements.ts';
import { type Inline, type Markup, type Pen, type RunWriter, writeMarkup } from './inline.ts';
import type { Package, Part } from './package.ts';
import { type Layout, layOut } from './paragraph.ts';
import { Passage } from './passage.ts';
import { withSymbols } from './symbols.ts';

/** Markup that is written anew if one of its units is translated. One may lie inside another, as a text box does. */
export interface Spot extends Range {
  /** Indexes into the document's units. */
  units: number[];
  render(targets: (Segment | undefined)[], copy: Pen['copy']): string;
  /** Edits elsewhere in the part that go with a translation here. Several spots may share one. */
  also?: Edit[];
}

/** Where text is found. */
export interface Site {
  part: Part;
  place?: string;
  role?: SegmentRole;
  /** Text that the file holds twice is translated once: the `original` lists its units here for the copy to take. */
  twins?: { units: Map<string, number[]>; original: boolean };
  /** Equal texts at the sites that have this map are one unit. */
  shared?: Map<string, number>;
}

export interface Paragraph {
  element: XmlElement;
  /** What is written anew, if that is not the element. */
  range?: Range;
  /** What stands before and after the content when it is translated, with the element's own tags. */
  open: Markup;
  close: Markup;
  content: Inline[];
  run: RunWriter;
  /** Gives the element's markup, where what `run` and the content write is not yet XML. */
  finish?(written: string): string;
  also?: Edit[];
}

/** Takes the targets of all the document's units. */
type EmbeddedWriter = (targets: (Segment | undefined)[]) => Uint8Array;

/** Collects the units of a package, and writes their translations into its parts. */
export class OfficeDocument {
  readonly units: DocumentUnit[] = [];
  private readonly spots = new Map<Part, Spot[]>();
  private readonly additions = new Map<Part, () => Edit>();
  private readonly embedded = new Map<string, { units: number[]; write: EmbeddedWriter }>();
  private readonly alternatives = new WeakMap<XmlElement, { first: XmlElement; units: Map<string, number[]> }>();

  constructor(readonly pack: Package) {}

  /** Gives the paragraph's units. */
  addParagraph(site: Site, { element, range, open, close, content, run, finish = String, also }: Paragraph): number[] {
    const layout = [open, ...layOut(withSymbols(content)), close];
    const passages = layout.filter((piece) => piece instanceof Passage);
    if (passages.length === 0) return [];
    const units = passages.map(({ source }) => this.unitFor(site, element, source));
    const { start, end } = range ?? rangeOf(site.part.source, element);
    this.addSpot(site.part, { start, end, units, render: rendererOf(layout, run, finish), also });
    return units;
  }

  /** Adds those of an element's attributes that hold words. */
  addAttributes(site: Site, element: XmlElement, candidates: string[]): void {
    const names = candidates.filter((name) => /\p{L}/u.test(element.attributes[name] ?? ''));
    if (names.length === 0) return;
    const units = names.map((name) =>
      this.unitFor(site, element, plainSegment(element.attributes[name]?.trim() ?? '')),
    );
    this.addStartTag(site.part, element, units, (targets) =>
      Object.fromEntries(names.map((name, i) => [name, targets[i]?.text ?? element.attributes[name]])),
    );
  }

  /** Makes attributes of an element follow the translations of `units`. */
  addStartTag(
    part: Part,
    { name, attributes, opened }: XmlElement,
    units: number[],
    values: (targets: (Segment | undefined)[]) => XmlElement['attributes'],
  ): void {
    const element = { name, attributes, opened, closed: opened, children: [], line: 0 };
    const range = rangeOf(part.source, element);
    const render: Spot['render'] = (targets) =>
      applyEdits(part.source.text, part.source.setAttributes(element, values(targets)), range);
    this.addSpot(part, { ...range, units, render });
  }

  addSpot(part: Part, spot: Spot): void {
    if (!this.spots.get(part)?.push(spot)) this.spots.set(part, [spot]);
  }

  /** Has one more edit made in a part that changes, after its spots are written: the styles that they have asked for. */
  addLast(part: Part, edit: () => Edit): void {
    this.additions.set(part, edit);
  }

  /** Has a file within the package written anew if one of `units` is translated. */
  addEmbedded(path: string, units: number[], write: EmbeddedWriter): void {
    this.embedded.set(path, { units, write });
  }

  /** The index of a new unit, or of the one that `source` is a copy of. */
  unitFor(site: Site, element: XmlElement, source: Segment): number {
    const twins = site.twins ?? this.alternativeOf(element);
    const key = twins || site.shared ? JSON.stringify(source) : '';
    const original = twins && !twins.original ? twins.units.get(key)?.shift() : site.shared?.get(key);
    if (original !== undefined) return original;
    const index = this.units.push(site.place ? { source, place: site.place } : { source }) - 1;
    giveRole(this.units[index], site.role);
    if (twins?.original && !twins.units.get(key)?.push(index)) twins.units.set(key, [index]);
    site.shared?.set(key, index);
    return index;
  }

  /** `check` may refuse the targets, or withdraw some with a warning. They are undefined where nothing changes. */
  opened(check?: (targets: (Segment | undefined)[], warn?: Warn) => void): OpenDocument {
    const write = (translations: readonly (UnitTranslation | undefined)[], warn?: Warn): Uint8Array => {
      const targets = this.units.map(({ source }, i) => {
        const target = translations[i]?.target;
        return target && !sameSegment(target, source) ? target : undefined;
      });
      check?.(targets, warn);
      const parts = new Map<string, Uint8Array>();
      for (const [part, spots] of this.spots) {
        const edits = editsOf(part.source.text, spots, targets);
        if (edits.length === 0) continue;
        const last = this.additions.get(part);
        parts.set(part.path, part.file.write(last ? [...edits, last()] : edits));
      }
      for (const [path, file] of this.embedded)
        if (file.units.some((unit) => targets[unit])) parts.set(path, file.write(targets));
      return this.pack.write(parts);
    };
    return { units: this.units, warnings: [...this.pack.warnings], write };
  }

  /** `mc:AlternateContent` holds the same thing once for each age of program. */
  private alternativeOf(element: XmlElement): Site['twins'] {
    let branch: XmlElement | undefined;
    for (let inner = element; inner.parent; inner = inner.parent)
      if (localName(inner.parent) === 'AlternateContent') branch = inner;
    if (!branch?.parent) return undefined;
    const known = this.alternatives.get(branch.parent) ?? { first: branch, units: new Map() };
    this.alternatives.set(branch.parent, known);
    return { units: known.units, original: known.first === branch };
  }
}

/** Made apart from the reading, since a closure there would keep the paragraph's whole XML tree alive. */
function rendererOf(layout: Layout, run: RunWriter, finish: (written: string) => string): Spot['render'] {
  return (targets, copy) => {
    const pen = { run, copy };
    let next = 0;
    const written = layout.map((piece) =>
      piece instanceof Passage ? piece.write(targets[next++], pen) : writeMarkup(piece, pen),
    );
    return finish(written.join(''));
  };
}

/** The edits of the outermost changed spots. Those inside them are made as their markup is copied. */
function editsOf(text: string, spots: Spot[], targets: (Segment | undefined)[]): Edit[] {
  const changed = spots.filter(({ units }) => units.some((unit) => targets[unit]));
  const sorted = [...changed, ...new Set(changed.flatMap(({ also }) => also ?? []))].sort((a, b) => a.start - b.start);
  const within = ({ start, end }: Range): Edit[] => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (sorted[middle].start < start) low = middle + 1;
      else high = middle;
    }
    const edits: Edit[] = [];
    for (let done = start; low < sorted.length && sorted[low].start < end; low++) {
      const next = sorted[low];
      if (next.start < done || next.end > end) continue;
      const chosen = 'units' in next ? next.units.map((unit) => targets[unit]) : [];
      edits.push('units' in next ? { start: next.start, end: next.end, text: next.render(chosen, copy) } : next);
      done = next.end;
    }
    return edits;
  };
  const copy = (range: Range): string => applyEdits(text, within(range), range);
  return within({ start: 0, end: text.length });
}
