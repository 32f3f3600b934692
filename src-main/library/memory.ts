import { join, resolve } from 'node:path';
import type { Backup } from '../../src-shared/backups.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Evaluation } from '../../src-shared/evaluation.ts';
import type { ImportReport } from '../../src-shared/import.ts';
import type {
  AuditFinding,
  AuditOptions,
  ConfirmOptions,
  DocumentOptions,
  DocumentReport,
  EvaluateOptions,
  ExportOptions,
  ExportReport,
  Facing,
  FoundPairs,
  ImportOptions,
  Many,
  MatchOptions,
  MineOptions,
  Text,
  Threading,
  TrainingReport,
  TrainOptions,
  TranslateAllOptions,
  TranslateOptions,
  TunableEngine,
  Watching,
} from '../../src-shared/library.ts';
import type { Example, LanguagePair, NewTerm, Term } from '../../src-shared/memory.ts';
import type { ModelFile } from '../../src-shared/models.ts';
import type { Reference, ReferenceChange } from '../../src-shared/references.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { Match, Suggestion } from '../../src-shared/suggestion.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { ActivityKind } from '../../src-shared/workspace.ts';
import { CLOSED } from '../background/activities.ts';
import { unlessAborted } from '../background/cancellation.ts';
import { withRemedy } from '../background/file-faults.ts';
import type { Work } from '../background/work.ts';
import { lentCountOf } from '../engine/corpus/example-base.ts';
import { BACKING_UP } from '../memory/backups/back-up.ts';
import { LISTING_FINDINGS } from '../memory/bitext/audit.ts';
import { MINING_PATHS } from '../memory/bitext/mine.ts';
import { mapWithEngines } from '../memory/engines/batch.ts';
import { type Ask, readinessForEngine } from '../memory/engines/calls.ts';
import type { Demand } from '../memory/engines/on-demand.ts';
import { PREPARING } from '../memory/engines/prepare.ts';
import { seedOf } from '../memory/engines/read-update.ts';
import { translateAndLearn } from '../memory/engines/simulation.ts';
import type { EngineSeed } from '../memory/engines/update.ts';
import { EVALUATING } from '../memory/evaluation/evaluate.ts';
import { EXPORTING_FILE, EXPORTING_MODEL } from '../memory/export/download.ts';
import { IMPORTING } from '../memory/import/background.ts';
import { SCORER_OFF } from '../memory/models/scorer-files.ts';
import { USUALLY_TUNED } from '../memory/models/settings.ts';
import type { Readiness } from '../memory/models/snapshot.ts';
import { RETRAINING } from '../memory/models/training.ts';
import { OpenMemory } from '../memory/open-memory.ts';
import { Attribution, detachReference } from '../memory/references.ts';
import { SCORER_TRAINING } from '../memory/scorer/training.ts';
import { Memory as Store } from '../store/memory.ts';
import { backupsOf } from '../store/place.ts';
import { TRANSLATING_FILE } from '../workbench/translate-file.ts';
import * as input from './input.ts';
import { checked } from './input.ts';
import { parted, perform, type Running } from './running.ts';

/** Opens a memory. Other programs, the app included, may have it open too. */
export async function openMemory(path: string, options: Threading = {}): Promise<Memory> {
  return opened(path, options, Store.open);
}

/** Creates an empty memory, and opens it. It never replaces a file. */
export async function createMemory(path: string, languages: LanguagePair, options: Threading = {}): Promise<Memory> {
  return opened(path, options, (file) => Store.create(file, checked(input.languages, languages, 'languages')));
}

function opened(path: string, options: Threading, open: (path: string) => Store): Memory {
  const [given, threading] = [checked(input.path, path, 'path'), checked(input.threading, options)];
  try {
    // A program may change its working folder. A command does not, and names the memory as the user did.
    return new Memory(new OpenMemory(open(threading.foreground ? given : resolve(given))), threading);
  } catch (error) {
    throw withRemedy(error);
  }
}

function directionOf({ reverse }: Facing): Direction {
  return reverse ? 'reverse' : 'forward';
}

/** An open memory. A call that needs models builds those that are missing or out of date first, however long it takes. */
export class Memory {
  readonly languages: LanguagePair;
  private readonly streams = new Set<AbortController>();
  private closed?: Promise<void>;

  /** @internal */
  constructor(
    /** @internal */ private readonly handle: OpenMemory,
    /** @internal */ private readonly threading: Running,
  ) {
    this.languages = { ...handle.store.languages };
  }

  /** Of the file. It follows a rename within the folder. */
  get path(): string {
    return this.handle.path;
  }

  /** Translates one segment. */
  async translate(source: Text, options: TranslateOptions = {}): Promise<Suggestion> {
    const segment = checked(input.text, source, 'source');
    const { engine, alternatives, ...rest } = checked(input.translating, options);
    return this.using(async (handle) => {
      const translate = (ask: Ask): Promise<Suggestion> => ask('translate', segment, engine, { alternatives });
      const suggestion = await this.ask(readinessForEngine(engine), rest, translate);
      handle.store.offers.remember(directionOf(rest), segment, suggestion);
      return new Attribution(handle.store).suggestion(suggestion);
    });
  }

  /** Streams a suggestion for each source, in order, from the memory as it stands at the start. It uses all threads. */
  async *translateAll(sources: Many<Text>, options: TranslateAllOptions = {}): AsyncGenerator<Suggestion> {
    const { engine, alternatives, learn, ...rest } = checked(input.translatingAll, options);
    const translate = (source: Segment, ask: Ask): Promise<Suggestion> =>
      ask('translate', source, engine, { alternatives });
    yield* this.stream(
      'Translating',
      readinessForEngine(engine),
      sources,
      rest,
      (names) => names.suggestion,
      (seed, segments, signal) => {
        const { threads, foreground } = this.threading;
        return learn
          ? translateAndLearn(seed, segments, learn, { engine, alternatives }, { inline: !!foreground, signal })
          : mapWithEngines(seed, threads, segments, translate, { inline: !!foreground && threads === 1, signal });
      },
    );
  }

  /** The nearest examples, best first. It needs no trained models. */
  async match(source: Text, options: MatchOptions = {}): Promise<Match[]> {
    const segment = checked(input.text, source, 'source');
    const { min, top, ...rest } = checked(input.matching, options);
    return this.ask('index', rest, (ask, { matches }) => ask('match', segment, { min, top }).then(matches));
  }

  /** Streams the matches of each source, as `translateAll` does suggestions. */
  async *matchAll(sources: Many<Text>, options: MatchOptions = {}): AsyncGenerator<Match[]> {
    const { min, top, ...rest } = checked(input.matching, options);
    const match = (source: Segment, ask: Ask): Promise<Match[]> => ask('match', source, { min, top });
    const { threads, foreground } = this.threading;
    yield* this.stream(
      'Matching',
      'index',
      sources,
      rest,
      (names) => names.matches,
      (seed, segments, signal) =>
        mapWithEngines(seed, threads, segments, match, { inline: !!foreground && threads === 1, signal }),
    );
  }

  /** Stores a translation as an example, which counts in the very next call. A pair that is there is not stored twice. */
  async confirm(source: Text, target: Text, options: ConfirmOptions = {}): Promise<Example> {
    const pair = { source: checked(input.text, source, 'source'), target: checked(input.text, target, 'target') };
    const { collection: name, author, ...rest } = checked(input.confirming, options);
    const direction = directionOf(rest);
    return this.using(({ store }) =>
      store.write(() => {
        const home = name === undefined ? name : (store.collections.named(name) ?? store.collections.create(name));
        return facing(
          direction,
          store.examples.add(facing(direction, pair), { collection: home?.id, author, confirmed: direction }),
        );
      }),
    );
  }

  /** The memory's own terms, oldest first. */
  async terms(): Promise<Term[]> {
    return this.using(({ store }) => store.terms.all());
  }

  /** Stores a term, which counts in the very next call. A forbidden one says: never translate this so. */
  async addTerm(term: Omit<NewTerm, 'status'> & Partial<NewTerm>): Promise<Term> {
    const values = checked(input.term, term, 'term');
    return this.using(({ store }) => store.terms.add(values));
  }

  async deleteTerm(id: number): Promise<void> {
    const term = checked(input.id, id, 'id');
    return this.using(({ store }) => store.terms.delete(term));
  }

  /** The memories that this one reads from, by rank. One that cannot be read has a `fault`, and is done without. */
  async references(): Promise<Reference[]> {
    return this.using(({ store }) => store.references.all());
  }

  /** Takes matches, examples and terms from another memory too, which is only ever read. Again, it changes the options. */
  async attach(other: string, options: ReferenceChange = {}): Promise<Reference> {
    const [path, change] = [checked(input.path, other, 'other'), checked(input.attaching, options)];
    return this.using(({ store }) => store.references.attach(path, change));
  }

  /** Stops using the reference that has this path or name, and gives it. */
  async detach(other: string): Promise<Reference> {
    const name = checked(input.path, other, 'other');
    return this.using(async ({ store }) => {
      const reference = store.references.named(name);
      await detachReference(store, reference.id);
      return reference;
    });
  }

  /** Adds the examples or terms of files and folders: all of them, or if it fails none. */
  async import(files: string | string[], options: ImportOptions = {}): Promise<ImportReport> {
    const [request, watching] = parted(checked(input.importing, options));
    const paths = checked(input.paths, files, 'files');
    return this.run(IMPORTING, { ...request, files: paths.map((path) => ({ path })) }, watching);
  }

  /** Writes the examples or the terms. The file's extension tells the format, and a further `.gz` compresses it. */
  async export(file: string, options: ExportOptions = {}): Promise<ExportReport> {
    const [request, watching] = parted(checked(input.exporting, options));
    return this.run(EXPORTING_FILE, { ...request, file: checked(input.path, file, 'file') }, watching);
  }

  /** Writes the language model, the phrase table or the learned dictionary. */
  async exportModel(kind: ModelFile, file: string, options: Watching = {}): Promise<{ lines: number }> {
    const request = { model: checked(input.modelKind, kind, 'kind'), file: checked(input.path, file, 'file') };
    return { lines: await this.run(EXPORTING_MODEL, request, checked(input.watching, options)) };
  }

  /** Builds the models anew, and tunes the engines. */
  async train(options: TrainOptions = {}): Promise<TrainingReport> {
    const { tune, engines = USUALLY_TUNED, neural, alignment, lmText, ...rest } = checked(input.training, options);
    const direction = directionOf(rest);
    const tuning = tune ? { engines: [...new Set(engines)], set: tune === true ? undefined : tune } : undefined;
    const request = { direction, tuning, choices: { alignment, texts: lmText } };
    const snapshot = await this.using((handle) => handle.erasing(() => this.run(RETRAINING, request, rest)));
    await this.using((handle) => handle.onDemand(direction).install(snapshot));
    const { aligner, weights = {} } = snapshot.models.data;
    const tuned = Object.keys(weights) as TunableEngine[];
    const { base } = snapshot.index;
    const report = { examples: base.ids.length - lentCountOf(base), alignment: aligner.name, tuned };
    const record = neural && (await this.run(SCORER_TRAINING, { snapshot, set: tuning?.set }, rest));
    if (!record) return report;
    const isOn = await this.using((handle) => !handle.store.settings.get(SCORER_OFF));
    return { ...report, scorer: { ...record, isOn } };
  }

  /** Scores engines on a test set, or on examples that are held out of the memory. */
  async evaluate(options: EvaluateOptions = {}): Promise<Evaluation> {
    const [request, watching] = parted(checked(input.evaluating, options));
    return this.run(EVALUATING, { ...request, direction: directionOf(request) }, watching);
  }

  /** Pre-translates a document into a file of the same format. The memory's examples stay as they are. */
  async translateDocument(document: string, output: string, options: DocumentOptions = {}): Promise<DocumentReport> {
    const files = { input: checked(input.path, document, 'document'), output: checked(input.path, output, 'output') };
    const [request, watching] = parted(checked(input.translatingDocument, options));
    const direction = request.reverse === undefined ? undefined : directionOf(request);
    return this.run(TRANSLATING_FILE, { ...request, ...files, direction }, watching);
  }

  /** Finds the doubtful examples, worst first. It changes nothing. */
  async audit(options: AuditOptions = {}): Promise<AuditFinding[]> {
    return this.run(LISTING_FINDINGS, ...parted(checked(input.auditing, options)));
  }

  /** Finds translations in comparable text, best first. Each side is a file of lines, a document, or a folder of them. */
  async mine(source: string, target: string, options: MineOptions = {}): Promise<FoundPairs> {
    const paths = { source: checked(input.path, source, 'source'), target: checked(input.path, target, 'target') };
    const [request, watching] = parted(checked(input.mining, options));
    return this.run(MINING_PATHS, { ...request, ...paths }, watching);
  }

  /** Makes a checked copy in the memory's folder of backups. */
  async backUp(options: Watching = {}): Promise<Backup & { path: string }> {
    const backup = await this.run(BACKING_UP, 'manual', checked(input.watching, options));
    return { ...backup, path: join(backupsOf(this.handle.place.path), backup.name) };
  }

  /** Ends the memory's threads. Calls that are under way are rejected, as are later ones. */
  close(): Promise<void> {
    for (const stream of this.streams) stream.abort(new UserError('closed', CLOSED));
    this.closed ??= this.handle.close();
    return this.closed;
  }

  private async using<Result>(work: (handle: OpenMemory) => Result | Promise<Result>): Promise<Result> {
    const { handle } = this;
    if (this.closed) throw new UserError('closed', CLOSED);
    try {
      return await handle.use(() => handle.follow().then(() => work(handle)));
    } catch (error) {
      throw this.closed ? new UserError('closed', CLOSED) : withRemedy(error);
    }
  }

  private run<Input, Output>(
    work: Work<ActivityKind, Input, Output>,
    request: NoInfer<Input>,
    { onProgress, signal }: Watching,
  ): Promise<Output> {
    return this.using((handle) => perform(handle, work, request, { ...this.threading, onProgress, signal }));
  }

  private demand(readiness: Readiness, options: Watching & Facing): Demand {
    const request = { readiness, direction: directionOf(options) };
    const prepare: Demand['prepare'] = (onProgress, signal) => this.run(PREPARING, request, { signal, onProgress });
    return { readiness, signal: options.signal, report: options.onProgress, prepare };
  }

  private ask<Result>(
    readiness: Readiness,
    options: Watching & Facing,
    call: (ask: Ask, attribution: Attribution) => Promise<Result>,
  ): Promise<Result> {
    return this.using((handle) =>
      handle
        .onDemand(directionOf(options))
        .ask(this.demand(readiness, options), (ask) => call(ask, new Attribution(handle.store))),
    );
  }

  /** Progress through the sources is reported only if they are an array, since nothing else tells its length. */
  private async *stream<Result>(
    stage: string,
    readiness: Readiness,
    sources: Many<Text>,
    options: Watching & Facing,
    attribute: (attribution: Attribution) => (result: Result) => Result,
    start: (seed: EngineSeed, segments: Many<Segment>, signal: AbortSignal) => AsyncGenerator<Result>,
  ): AsyncGenerator<Result> {
    checked(input.many, sources, 'sources');
    const { seed, attribution } = await this.using(async (handle) => {
      const snapshot = await handle.onDemand(directionOf(options)).snapshot(this.demand(readiness, options));
      return { seed: seedOf(handle.store, snapshot), attribution: new Attribution(handle.store) };
    });
    if (this.closed) throw new UserError('closed', CLOSED);
    const stream = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, stream.signal]) : stream.signal;
    let fault: { error: unknown } | undefined;
    /** The engines read ahead, so a fault of the input is held back until all before it has been answered. */
    async function* segments(): AsyncGenerator<Segment> {
      let count = 0;
      try {
        for await (const source of sources) yield checked(input.text, source, `sources.${count++}`);
      } catch (error) {
        fault = { error };
      }
    }
    const results = start(seed, segments(), signal);
    this.streams.add(stream);
    try {
      for (let done = 1; ; done++) {
        const next = await unlessAborted(signal, () => results.next());
        if (next.done) break;
        if (Array.isArray(sources)) options.onProgress?.({ stage, done, total: sources.length });
        yield attribute(attribution)(next.value);
      }
    } catch (error) {
      if (!fault || signal.aborted) fault = { error };
    } finally {
      this.streams.delete(stream);
      // This ends the threads. The results are not waited for, since they may be waiting for the caller's input.
      stream.abort();
      results.return(undefined).catch(() => {});
    }
    if (fault) throw fault.error;
  }
}
