import { type Evaluation, METRIC_LABELS, METRIC_NAMES } from '../../../src-shared/evaluation.ts';
import { csvText, csvWriters } from '../../formats/table/csv.ts';
import { tsvWriter } from '../../formats/table/tsv.ts';

export const TABLE_FORMATS = ['tsv', 'csv'] as const;

export const EVALUATION_EXPORTS = [csvWriters.examples, tsvWriter, { name: 'JSON', extension: 'json' }];

/** The segments side by side, one a row. Text that looks like a formula gets an apostrophe in front. */
export function segmentTable({ engines, segments }: Pick<Evaluation, 'engines' | 'segments'>, format: string): string {
  const references = segments.reduce((most, segment) => Math.max(most, segment.references.length), 1);
  const positions = Array.from({ length: references }, (_, position) => position);
  const fields = [
    'example',
    'match',
    'source',
    ...positions.map((position) => (position === 0 ? 'reference' : `reference ${position + 1}`)),
    ...engines.map(({ engine }) => engine),
    ...engines.flatMap(({ engine }) => METRIC_NAMES.map((name) => `${engine} ${METRIC_LABELS[name]}`)),
  ];
  const data = segments.map(({ id, match, source, references, translations }) => [
    id,
    match,
    source,
    ...positions.map((position) => references[position]),
    ...translations.map(({ text }) => text),
    ...translations.flatMap(({ scores }) => METRIC_NAMES.map((name) => Number(scores[name].toFixed(1)))),
  ]);
  return [...csvText([fields, ...data], format === 'tsv' ? '\t' : ',')].join('');
}
