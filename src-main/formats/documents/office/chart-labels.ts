import { plainSegment } from '../../../../src-shared/segment.ts';
import { childNamed, localName, textOf } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import { fromExcel, toExcel } from './cell-text.ts';
import { ancestorNamed } from './elements.ts';
import type { OfficeDocument, Site } from './office-document.ts';

/** What holds a chart's copies of the text of cells. */
const CACHES = ['strCache', 'multiLvlStrCache', 'strDim'];

/**
 * Adds the names of a chart's series and categories, and gives the unit of each. Without `cached`, only those that were
 * typed into the chart itself are added.
 */
export function addChartLabels(document: OfficeDocument, site: Site, cached: boolean = false): Map<string, number> {
  const units = new Map<string, number>();
  const holders = ['strLit', ...(cached ? CACHES : [])];
  for (const record of site.part.records('pt', 'v')) {
    if (localName(record) === 'pt' && !holders.some((name) => ancestorNamed(record, name))) continue;
    const element = childNamed(record, 'v') ?? record;
    const text = fromExcel(textOf(element)).trim();
    if (!/\p{L}/u.test(text)) continue;
    const unit = units.get(text) ?? document.unitFor(site, element, plainSegment(text));
    units.set(text, unit);
    document.addSpot(site.part, {
      ...site.part.source.content(element),
      units: [unit],
      render: ([target]) => escapeText(toExcel(target?.text ?? text)),
    });
  }
  return units;
}
