import { UserError } from '../../../../src-shared/errors.ts';
import { addChartLabels } from './chart-labels.ts';
import type { OfficeDocument, Site } from './office-document.ts';
import { openWorkbook, WORKBOOK } from './xlsx.ts';

const UNREACHABLE =
  'A chart’s data is in a workbook that cannot be changed here. Its names are translated, but change back if the data is edited or refreshed.';

/** Adds the names in a chart of Word or PowerPoint. They are also written to its workbook, from which Office would restore them. */
export function addChartData(document: OfficeDocument, site: Site): void {
  const { pack } = document;
  const labels = addChartLabels(document, site, true);
  if (labels.size === 0 || [...site.part.records('externalData')].length === 0) return;
  const path = pack.relationships(site.part.path).find(({ type }) => type === 'package')?.path ?? '';
  try {
    const { units, write } = openWorkbook(pack.embedded(path, WORKBOOK));
    document.addEmbedded(path, [...labels.values()], (targets) =>
      write(
        units.map(({ source }) => {
          const target = targets[labels.get(source.text) ?? -1];
          return target && { target, status: 'confirmed' };
        }),
      ),
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    pack.warnings.add(UNREACHABLE);
  }
}
