import type { CountedWording } from '../../../src-shared/wording.ts';
import { groupBy } from '../../engine/base/grouping.ts';
import type { WithModels } from '../engines/keeper.ts';

function tallied(values: number[]): [value: number, count: number][] {
  return Array.from(
    groupBy(values, (value) => value),
    ([value, all]): [number, number] => [value, all.length],
  ).sort(([a], [b]) => a - b);
}

/** The ways in which a source phrase is translated, with where and when. */
export async function countedWordings({ ask, store }: WithModels, phrase: string): Promise<CountedWording[]> {
  const wordings = await ask('wordings', store.languages, phrase);
  return wordings.map(({ examples, ...wording }) => {
    const rows = store.listing.rows(examples);
    const dates = rows.flatMap(({ changedAt, createdAt }) => changedAt ?? createdAt ?? []);
    return {
      ...wording,
      collections: tallied(rows.map(({ collection }) => collection)),
      years: tallied(dates.map((date) => new Date(date).getUTCFullYear())),
    };
  });
}
