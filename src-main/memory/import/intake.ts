import { failureOf, UserError } from '../../../src-shared/errors.ts';
import type { DateOrder } from '../../../src-shared/import.ts';
import type { CollectionSettings, LanguagePair, NewTerm, TermDetail } from '../../../src-shared/memory.ts';
import { tidyDetails } from '../../../src-shared/terms.ts';
import type { Reading, Unit, Variant } from '../../formats/memory-format.ts';
import { pairFault } from '../../store/example-rows.ts';
import type { PendingImport } from '../../store/pending-import.ts';
import { termFault } from '../../store/terms.ts';
import { Remarks } from '../remarks.ts';
import { FileDates } from './dates.ts';
import type { Source } from './files.ts';
import { OtherLanguages } from './languages.ts';
import { metadataOf, pairOf, VariantChooser } from './pairs.ts';

/** Takes the units of files into an import, and accounts for each one that it leaves out. */
export class Intake {
  readonly skipped = new Remarks();
  readonly warnings = new Remarks();
  /** Counts the units that had both languages. */
  private bilingual = 0;
  private readonly terms: NewTerm[] = [];

  constructor(
    private readonly pending: PendingImport,
    private readonly languages: LanguagePair,
    private readonly reading: Omit<Reading, 'warn'> & { dates?: DateOrder },
    private readonly signal?: AbortSignal,
  ) {}

  /** A named file that is broken or in other languages refuses the import. In a folder it is skipped, if it can be. */
  async takeAll(sources: Source[], onRead: (bytes: number) => void): Promise<void> {
    let firstFault: UserError | undefined;
    for (const source of sources) {
      const before = this.bilingual;
      let unread = source.size;
      try {
        await this.take(source, (bytes) => {
          unread -= bytes;
          onRead(bytes);
        });
      } catch (error) {
        if (!(error instanceof UserError) || !source.found || this.bilingual > before) throw error;
        firstFault ??= error;
        if (error instanceof OtherLanguages) this.skipped.add('the file is in other languages', source.name);
        else this.skipped.add('the file cannot be read', error.message, failureOf(error));
      }
      if (unread > 0) onRead(unread);
    }
    if (firstFault && this.bilingual === 0) throw firstFault.after('No file could be imported.');
    this.passOnTerms();
    for (const name of this.pending.overruledCollections()) {
      this.warnings.add('a collection has other settings in the file, but keeps those that it has in the memory', name);
    }
  }

  private async take(source: Source, onRead: (bytes: number) => void): Promise<void> {
    const at = (place?: string): string => (place ? `${source.name}, ${place}` : source.name);
    const warn: Reading['warn'] = (reason, place) => this.warnings.add(reason, at(place));
    const chooser = new VariantChooser(this.languages);
    const asTerms = source.holdsTerms || this.reading.terms;
    const before = this.bilingual;
    const skipped = new Remarks();
    const reread = (): AsyncIterable<Unit> => source.read({ ...this.reading, warn() {} }, () => onRead(0));
    const isAmerican = Object.values(this.languages).includes('en-US');
    const dates = new FileDates(reread, warn, this.reading.dates, isAmerican ? 'month-first' : 'day-first');
    const listed: CollectionSettings[] = [];
    const onCollection = (collection: CollectionSettings): void => void listed.push(collection);
    for await (const unit of source.read({ ...this.reading, warn, onCollection }, onRead)) {
      this.signal?.throwIfAborted();
      const [sources, targets] = [chooser.choose(unit, 'source'), chooser.choose(unit, 'target')];
      const missing = sources.length === 0 ? this.languages.source : targets.length === 0 && this.languages.target;
      if (!missing) this.bilingual++;
      const reason = unit.skip ?? (missing && `there is no text in ${missing}`);
      if (reason) {
        skipped.add(reason, at(unit.place));
        continue;
      }
      for (const { language } of [sources[0], targets[0]].filter((variant) => chooser.isOtherRegion(variant))) {
        warn(`text in ${language} was taken, though it is of another region`, unit.place);
      }
      if (!asTerms && dates.needsSurvey(unit)) await dates.survey();
      for (const left of sources) {
        for (const right of targets) {
          const fault = asTerms ? this.takeTerm(unit, left, right) : this.takePair(unit, left, right, dates);
          if (fault) skipped.add(fault, at(unit.place));
        }
      }
    }
    if (this.bilingual === before) {
      if (chooser.seen().size > 0) throw new OtherLanguages(source.name, chooser.seen(), this.languages);
      warn('the file holds nothing to import');
    }
    if (!asTerms) for (const collection of listed) this.pending.addCollection(collection);
    this.skipped.addAll(skipped);
  }

  /** Gives the reason if it was not taken. */
  private takePair(unit: Unit, source: Variant, target: Variant, dates: FileDates): string | undefined {
    if (target.status === 'forbidden') return 'the translation is marked as forbidden or rejected';
    const pair = pairOf(source, target);
    const fault = pairFault(pair);
    const written = metadataOf(unit, source, target);
    if (!fault) this.pending.add({ ...pair, metadata: written && dates.read(written, unit.place) }, unit.collection);
    return fault;
  }

  /** Gives the reason if it was not taken. */
  private takeTerm(unit: Unit, source: Variant, target: Variant): string | undefined {
    const { status = 'approved' } = target;
    if (status === 'undecided' || status === 'unknown')
      return 'the status of the term is neither approved nor forbidden';
    const note = metadataOf(unit, source, target)?.notes?.join('\n');
    const term = {
      source: source.segment.text.trim(),
      target: target.segment.text.trim(),
      status,
      note,
      details: detailsOf(unit, source, target),
    };
    const fault = termFault(term);
    if (!fault) this.terms.push(term);
    return fault;
  }

  /** A term that the files both approve and forbid is forbidden, whichever they say first. */
  private passOnTerms(): void {
    const keyOf = ({ source, target }: NewTerm): string => `${source}\0${target}`;
    const forbidden = new Set(this.terms.filter(({ status }) => status === 'forbidden').map(keyOf));
    for (const term of this.terms) {
      if (term.status === 'approved' && forbidden.has(keyOf(term))) {
        term.status = 'forbidden';
        this.warnings.add('a term that is both approved and forbidden was taken as forbidden', term.target);
      }
      if (this.pending.addTerm(term).isOverruled) {
        this.warnings.add(`a term is ${term.status} in the file, but keeps its status in the memory`, term.target);
      }
    }
  }
}

/** A detail in which the two sides differ, as their genders may, is named with each side's language. */
function detailsOf(unit: Unit, ...sides: Variant[]): TermDetail[] {
  const given = sides.map(({ metadata }) => new Map(tidyDetails(metadata?.properties ?? [])));
  const sided = given.flatMap((details, at) =>
    [...details].map(([name, value]): TermDetail => {
      const differs = (given[1 - at].get(name) ?? value) !== value;
      return [differs ? `${name} (${sides[at].language})` : name, value];
    }),
  );
  return [...(unit.metadata?.properties ?? []), ...sided];
}
