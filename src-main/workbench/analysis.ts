import {
  type Analysis,
  type AnalysisRow,
  analysisRow,
  analysisTotal,
  CATEGORIES,
  CATEGORY_LABELS,
  type Category,
  DEFAULT_RATE_WEIGHTS,
  NO_PRICES,
  type Prices,
  quoteFor,
  type RateWeights,
  type Volumes,
} from '../../src-shared/analysis.ts';
import { prices, rateWeights } from '../../src-shared/api/translation-job-schemas.ts';
import { LEAST_MATCH } from '../../src-shared/job-match.ts';
import { isConfirmed, repetitionKey } from '../../src-shared/translation-job.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { countCharacters } from '../engine/text/segmenting/counts.ts';
import { csvText } from '../formats/table/csv.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Memory } from '../store/memory.ts';
import type { StoredSegment } from '../store/segment-rows.ts';
import type { Setting } from '../store/settings.ts';
import { batchFor, type JobRun, mapBatch, type Placed, placed } from './batches.ts';
import { type Matcher, rankMatches } from './matches.ts';

const RATE_WEIGHTS: Setting<RateWeights> = { key: 'rate-weights', schema: rateWeights };

const PRICES: Setting<Prices> = { key: 'prices', schema: prices };

export function pricesOf(memory: Memory): Prices {
  return memory.settings.get(PRICES) ?? NO_PRICES;
}

export function setPrices(memory: Memory, given: Prices): void {
  memory.settings.set(PRICES, given);
}

export function weightsOf(memory: Memory): RateWeights {
  return memory.settings.get(RATE_WEIGHTS) ?? DEFAULT_RATE_WEIGHTS;
}

export function setWeights(memory: Memory, weights: RateWeights): void {
  memory.settings.set(RATE_WEIGHTS, weights);
}

/** With `changed`, it counts only the segments that the last update of their document changed or added. */
export async function startAnalysis(open: OpenMemory, job: number, changed = false): Promise<Activity> {
  const { name, settings } = open.store.translationJobs.get(job);
  const input = { job, changed, snapshot: await open.view(settings).models.snapshot('index') };
  return open.activities.start({ work: ANALYSING, title: `Analysing ${name}`, input });
}

function noVolumes(): Volumes {
  return Object.fromEntries(
    CATEGORIES.map((category) => [category, { segments: 0, words: 0, characters: 0 }]),
  ) as Volumes;
}

export function analyse(run: JobRun & { changed?: boolean }, runner: MemoryRunner): Promise<Analysis> {
  return runner.withMemory(async (memory) => {
    const job = memory.translationJobs.get(run.job);
    const documents = new Map(job.documents.map(({ id, name }) => [id, { id, name, volumes: noVolumes() }]));
    const total = noVolumes();
    const counted = job.documents
      .flatMap(({ id }) => placed(memory.segments.ofDocument(id)))
      .filter(({ segment }) => segment.words > 0 && (segment.changed || !run.changed));
    const seen = new Set<string>();
    const results = mapBatch(batchFor(memory, run, runner), 'Analysing', counted, async (one, matcher) => {
      const key = repetitionKey(one.segment.source);
      const settled = settledAs(one.segment);
      // Work on the segments starts in their order, so the first of a kind is the one that counts in full.
      const isRepeated = seen.has(key);
      if (!settled) seen.add(key);
      return { segment: one.segment, ...(settled ? { category: settled } : await bandFor(one, isRepeated, matcher)) };
    });
    const lent = memory.references.lenders().map(({ name }) => ({ name, segments: 0, words: 0, characters: 0 }));
    for await (const { segment, category, reference } of results) {
      const ofDocument = documents.get(segment.document)?.volumes[category];
      for (const volume of [total[category], ofDocument, lent.find(({ name }) => name === reference)]) {
        if (!volume) continue;
        volume.segments++;
        volume.words += segment.words;
        volume.characters += countCharacters(segment.source.text);
      }
    }
    const name = run.changed ? `${job.name} (changes)` : job.name;
    const references = lent.filter(({ segments }) => segments > 0);
    return { name, documents: [...documents.values()], total, ...(references.length > 0 && { references }) };
  });
}

function settledAs(segment: StoredSegment): Category | undefined {
  if (segment.locked) return 'locked';
  return segment.delivered && isConfirmed(segment) ? 'translated' : undefined;
}

async function bandFor(
  { segment, context }: Placed<StoredSegment>,
  isRepeated: boolean,
  matcher: Matcher,
): Promise<{ category: Category; reference?: string }> {
  const [best] = await rankMatches(matcher, segment.source, context, { min: isRepeated ? 100 : LEAST_MATCH, top: 1 });
  return { category: best?.band ?? (isRepeated ? 'repetition' : 'new'), reference: best?.reference };
}

/** A block of rows for each document, and one for them all if there are several. */
export function analysisTable({ documents, total }: Analysis, weights: RateWeights, rates: Prices = NO_PRICES): string {
  const blocks = documents.length === 1 ? documents : [...documents, { name: 'All files', volumes: total }];
  const cells = ({ segments, words, characters, weighted }: AnalysisRow, weight: number | ''): string[] =>
    [segments, words, characters, weight, Number(weighted.toFixed(2))].map(String);
  const { decimals, total: price } = quoteFor(total, weights, rates);
  const isPriced = rates.perWord > 0;
  const priced = (amount: number): string[] => (isPriced ? [amount.toFixed(decimals)] : []);
  const rows = blocks.flatMap(({ name, volumes }) => {
    const quote = quoteFor(volumes, weights, rates);
    return [
      ...CATEGORIES.map((category) => [
        name,
        CATEGORY_LABELS[category],
        ...cells(analysisRow(volumes, weights, category), weights[category]),
        ...priced(quote.rows[category]),
      ]),
      [name, 'Total', ...cells(analysisTotal(volumes, weights), ''), ...priced(quote.total)],
    ];
  });
  const headings = ['File', 'Band', 'Segments', 'Words', 'Characters', 'Weight (%)', 'Weighted words'];
  if (isPriced && price < rates.minimum)
    rows.push([...headings.map((_, at) => (at === 1 ? 'Minimum charge' : '')), ...priced(rates.minimum)]);
  if (isPriced) headings.push(`Price (${rates.currency})`);
  return [...csvText([headings, ...rows])].join('');
}

export const ANALYSING = work('analyse', analyse);
