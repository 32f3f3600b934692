import { byAttribute, segmentMarkers } from '../../xliff/structure.ts';
import { childNamed, childrenNamed, textOf, type XmlElement } from '../../xml/element.ts';
import type { UnitGroup } from '../changes.ts';
import { giveRole, roleInXliff } from '../roles.ts';
import { applyEdits, type Edit } from '../text-file.ts';
import type { XmlSource } from '../xml-source.ts';
import type { Dialect, Row } from './dialect.ts';
import { XliffSegment } from './segment.ts';
import { targetEdits } from './target.ts';

/** The unit's marked sentences, or else all of it: so too if it has been translated as one in spite of them. */
function segmentsOf(transUnit: XmlElement, source: XmlElement, xml: XmlSource, dialect: Dialect): XliffSegment[] {
  const target = childNamed(transUnit, 'target');
  const sources = segmentMarkers(childNamed(transUnit, 'seg-source'));
  const targets = byAttribute(segmentMarkers(target), 'mid');
  if (sources.length === 0 || targets.size === 0) {
    const whole = new XliffSegment(xml, source, target, dialect);
    if (sources.length === 0 || (whole.hasTarget && dialect.read(whole).status !== 'untranslated')) return [whole];
  }
  return sources.map((marker) => new XliffSegment(xml, marker, targets.get(marker.attributes.mid), dialect));
}

/** A target with the structure of the `seg-source`, for a unit whose own lacks a marker. */
function segmentedTarget(xml: XmlSource, segSource: XmlElement, rows: Row[], dialect: Dialect): string {
  const edits = rows.flatMap(({ segment, change }) => {
    const { sourceElement, targetElement } = segment;
    const kept = targetElement ? xml.inner(targetElement) : '';
    const content = change?.retyped ? segment.markup(change.target) : kept;
    // Other tools would merge an empty segment as it is, and so lose its text.
    return content || dialect.segmented ? [xml.setContent(sourceElement, content)] : [];
  });
  return applyEdits(xml.text, edits, xml.content(segSource));
}

/** A unit of XLIFF 1.2. */
export function readTransUnit(transUnit: XmlElement, xml: XmlSource, dialect: Dialect): UnitGroup | undefined {
  const [source, segSource, target] = ['source', 'seg-source', 'target'].map((name) => childNamed(transUnit, name));
  if (!source) return undefined;
  const notes = childrenNamed(transUnit, 'note').map((note) => textOf(note).trim());
  const all = segmentsOf(transUnit, source, xml, dialect).map((segment): Row => {
    const marks = dialect.read(segment);
    marks.note = [...notes, marks.note].filter(Boolean).join('\n');
    const unit = segment.unit(marks);
    if (transUnit.attributes.resname) unit.key = transUnit.attributes.resname;
    giveRole(unit, marks.role ?? roleInXliff(transUnit));
    // A paragraph that nobody has segmented or translated is better done sentence by sentence.
    if (!dialect.segmented && segment.sourceElement === source && !unit.target && !unit.locked) unit.whole = undefined;
    return { segment, unit };
  });
  const offered = all.filter(({ segment }) => segment.hasText);
  return {
    units: offered.map(({ unit }) => unit),
    edits(changes) {
      const rows = offered.map(({ segment, unit }, i) => ({ segment, unit, change: changes[i] }));
      const marks = dialect.write(rows);
      const retyped = rows.flatMap(({ segment, change }) => (change?.retyped ? [{ segment, change }] : []));
      const inner: Edit[] = [];
      let content: string | undefined;
      for (const { segment, change } of retyped) {
        if (segment.sourceElement === source) content = segment.markup(change.target);
        else if (segment.targetElement)
          inner.push(xml.setContent(segment.targetElement, segment.markup(change.target)));
        else if (segSource) {
          content ??= segmentedTarget(xml, segSource, [...rows, ...all.filter((row) => !row.segment.hasText)], dialect);
        }
      }
      return [
        ...xml.setAttributes(transUnit, marks.unit ?? {}),
        ...targetEdits(xml, { source, after: segSource, target }, content, marks.target),
        ...(content === undefined ? inner : []),
        ...(marks.edits ?? []),
      ];
    },
  };
}
