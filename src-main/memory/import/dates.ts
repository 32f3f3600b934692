import type { DateOrder } from '../../../src-shared/import.ts';
import type { Metadata } from '../../../src-shared/memory.ts';
import { readDate } from '../../formats/dates.ts';
import type { Unit, Warn, WrittenMetadata } from '../../formats/memory-format.ts';

const DATE_FIELDS = ['createdAt', 'changedAt'] as const;

type DateField = (typeof DATE_FIELDS)[number];

function* datesOf({ metadata, variants }: Unit): Generator<[DateField, string]> {
  for (const record of [metadata, ...variants.map((variant) => variant.metadata)]) {
    for (const field of DATE_FIELDS) if (record?.[field]) yield [field, record[field]];
  }
}

/** Reads the dates of one file. Whether 01/02/2024 has its day first is decided by all the dates of its column. */
export class FileDates {
  /** The orders that some date of each field can only be read in. */
  private shown?: Record<DateField, Set<DateOrder>>;

  constructor(
    /** Reads the file once more, from its start. */
    private readonly reread: () => AsyncIterable<Unit>,
    private readonly warn: Warn,
    /** The user's word. */
    private readonly given: DateOrder | undefined,
    /** For a file whose dates do not tell. */
    private readonly usual: DateOrder,
  ) {}

  /** Whether `survey` must come before this unit's dates are read. */
  needsSurvey(unit: Unit): boolean {
    if (this.shown || this.given) return false;
    for (const [, text] of datesOf(unit)) {
      // A date that opens with its year has one order only.
      const readings = /^\d{4}/.test(text) ? {} : readDate(text);
      if (readings['day-first'] !== readings['month-first']) return true;
    }
    return false;
  }

  async survey(): Promise<void> {
    const shown = { createdAt: new Set<DateOrder>(), changedAt: new Set<DateOrder>() };
    for await (const unit of this.reread()) {
      for (const [field, text] of datesOf(unit)) {
        const orders = Object.entries(readDate(text)).filter(([, time]) => time !== undefined);
        if (orders.length === 1) shown[field].add(orders[0][0] as DateOrder);
      }
    }
    this.shown = shown;
  }

  /** The metadata with its dates read. One that cannot be read is reported, and kept as written in a property. */
  read(written: WrittenMetadata, place: string): Metadata {
    const metadata: Metadata = { ...written, createdAt: undefined, changedAt: undefined };
    for (const field of DATE_FIELDS) {
      const text = written[field]?.trim();
      if (!text) continue;
      metadata[field] = this.timeOf(text, field, place);
      if (metadata[field] !== undefined) continue;
      this.warn('a date that is impossible or not understood was kept only as text', `${place}: ${text.slice(0, 40)}`);
      const name = field === 'createdAt' ? 'x-created' : 'x-changed';
      metadata.properties = [...(metadata.properties ?? []), [name, text]];
    }
    return metadata;
  }

  private timeOf(text: string, field: DateField, place: string): number | undefined {
    const readings = readDate(text);
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;
    if (this.given) return readings[this.given];
    if (dayFirst === monthFirst || dayFirst === undefined || monthFirst === undefined) return dayFirst ?? monthFirst;
    const own = this.shown?.[field];
    const orders = [...(own?.size ? own : new Set(DATE_FIELDS.flatMap((each) => [...(this.shown?.[each] ?? [])])))];
    if (orders.length === 1) return readings[orders[0]];
    const order = this.usual.replace('-', ' ');
    this.warn(
      `a date that can be read either way was read ${order}, as the order of dates was not given`,
      `${place}: ${text}`,
    );
    return readings[this.usual];
  }
}
