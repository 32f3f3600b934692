import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MakeUp } from '../../../../src-shared/browsing.ts';
import { useMakeUp } from '../../../api/browsing.ts';
import { useMemory } from '../../../api/memory.ts';
import { EmptyState, Failure, Waiting } from '../../../components/feedback.tsx';
import { countOf } from '../../../text/format.ts';
import { Columns, type Share, Shares } from './charts.tsx';

/** Past this span, which only stray dates give, the years without examples are left out. */
const MAX_YEARS = 60;

function byYear(years: MakeUp['years']): Share[] {
  const counts = new Map(years.flatMap(({ year, examples }) => (year === null ? [] : [[year, examples]])));
  const known = [...counts.keys()];
  const span = known.length > 0 ? known[known.length - 1] - known[0] + 1 : 0;
  const shown = span > MAX_YEARS ? known : Array.from({ length: span }, (_, n) => known[0] + n);
  const start = (year: number): number => new Date(0).setUTCFullYear(year);
  return shown.map((year) => ({
    label: `${year}`,
    examples: counts.get(year) ?? 0,
    query: { date: 'created', from: start(year), until: start(year + 1) },
  }));
}

function describeUndated(years: MakeUp['years']): string | undefined {
  const undated = years.find(({ year }) => year === null);
  return undated && `${countOf(undated.examples, 'example')} with no date`;
}

function byLength(lengths: MakeUp['lengths']): Share[] {
  return lengths.map(({ least, examples }, n) => ({
    label: n + 1 < lengths.length ? `${least}–${lengths[n + 1].least - 1}` : `${least}+`,
    examples,
  }));
}

export default function MakeUpSection(): ReactElement {
  const { collections } = useMemory();
  const { data, error } = useMakeUp();
  if (data?.examples === 0) {
    return (
      <EmptyState icon={ChartColumn} title="Nothing to chart yet">
        <p>
          Once the memory has examples, this shows where they come from, who wrote them, when, and how long they are.
        </p>
      </EmptyState>
    );
  }
  const names = new Map(collections.map(({ id, name }) => [id, name]));
  return (
    <div className="examples-page section-main stack">
      <header>
        <h2>Statistics</h2>
        {data && <p>{`${countOf(data.examples, 'example')}, with ${countOf(data.words, 'source word')}.`}</p>}
      </header>
      <Failure error={error} />
      {!data && !error && <Waiting>Counting…</Waiting>}
      {data && (
        <div className="make-up-charts">
          <Columns title="By year of creation" note={describeUndated(data.years)} shares={byYear(data.years)} />
          <Columns title="By words in the source" shares={byLength(data.lengths)} />
          <Shares
            title="By collection"
            shares={data.collections.map(({ id, examples }) => ({
              label: names.get(id) ?? '',
              examples,
              query: { collection: id },
            }))}
          />
          <Shares
            title="By last author"
            shares={data.authors.map(({ author, examples }) => ({
              label: author ?? 'Not known',
              examples,
              query: { author: author ?? '' },
            }))}
          />
        </div>
      )}
    </div>
  );
}
