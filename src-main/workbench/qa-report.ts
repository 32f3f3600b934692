import { languageName } from '../../src-shared/language.ts';
import { CHECK_NAMES, isGrave, type QaWarning } from '../../src-shared/qa.ts';
import { facing } from '../../src-shared/view.ts';
import { MAX_CELL_LENGTH, workbookOf } from '../formats/table/xlsx.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Speller } from '../memory/spelling/speller.ts';
import { checkJob } from './qa.ts';

/** Each heading, with the width of its column in characters. */
const COLUMNS = { Document: 24, Segment: 10, Check: 16, Severity: 12, Finding: 50, Source: 60, Target: 60 };

function severity(warning: QaWarning): string {
  if (warning.dismissed) return 'Dismissed';
  return isGrave(warning) ? 'Error' : 'Warning';
}

function clipped(text: string): string {
  return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

/** A fresh check of the job, as an Excel workbook for the client. It holds none of the translator's notes. */
export async function qaReport(
  memory: OpenMemory,
  speller: Speller,
  job: number,
): Promise<{ name: string; bytes: Buffer }> {
  const { store } = memory;
  const { name, settings, documents } = store.translationJobs.get(job);
  const names = new Map(documents.map(({ id, name }) => [id, name]));
  const documentOf = new Map(store.segments.ofJob(job).map(({ id, document }) => [id, names.get(document)]));
  const { checked, segments } = await checkJob(memory, speller, job);
  const findings = segments.flatMap(({ id, number, source, target, warnings }) =>
    warnings.map((warning) => [
      documentOf.get(id) ?? '',
      `${number}`,
      CHECK_NAMES[warning.check],
      severity(warning),
      ...[warning.message, source.text, target.text].map(clipped),
    ]),
  );
  const severities = segments.flatMap(({ warnings }) => warnings.map(severity));
  const count = (wanted: string): string => `${severities.filter((each) => each === wanted).length}`;
  const { source, target } = facing(settings.direction, store.languages);
  const summary = [
    ['QA report', name],
    ['Languages', `${languageName(source)} to ${languageName(target)}`],
    ['Checked on', new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })],
    ['Segments checked', `${checked}`],
    ['Locked, and not checked', `${documentOf.size - checked}`],
    ['Errors', count('Error')],
    ['Warnings', count('Warning')],
    ['Dismissed', count('Dismissed')],
    [],
  ];
  const rows = [...summary, Object.keys(COLUMNS), ...findings];
  const bytes = await workbookOf(rows, { widths: Object.values(COLUMNS), heading: summary.length });
  return { name: `${name} QA report.xlsx`, bytes };
}
