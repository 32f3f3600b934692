// What the app can do with an open memory, by subject. The server's routes check a request, and call one of these.

import { Readable } from 'node:stream';
import type { z } from 'zod';
import type { tuningOptions } from '../../src-shared/api/model-schemas.ts';
import type { MemoryStatus } from '../../src-shared/api/replies.ts';
import type { FaultKind } from '../../src-shared/audit.ts';
import type { Backup } from '../../src-shared/backups.ts';
import type { RulingRequest } from '../../src-shared/categories.ts';
import type { ConcordanceQuery } from '../../src-shared/concordance.ts';
import type { Evaluation } from '../../src-shared/evaluation.ts';
import type { SubtitleLimits } from '../../src-shared/length-limit.ts';
import { type LanguagePair, MEMORY_EXTENSION, type Thing } from '../../src-shared/memory.ts';
import { MODEL_FILES, type ModelFile } from '../../src-shared/models.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { Span } from '../../src-shared/suggestion.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing, type MemoryView, WHOLE_MEMORY } from '../../src-shared/view.ts';
import { download } from '../background/download.ts';
import type { Uploads } from '../background/upload.ts';
import type { Engine } from '../engine/translator/engine.ts';
import type { BackupFolder } from '../memory/backups/folder.ts';
import { BackupKeeper } from '../memory/backups/keeper.ts';
import { startAudit } from '../memory/bitext/audit.ts';
import { startAdopting, startMining, startPairing } from '../memory/bitext/uploads.ts';
import { PACKING } from '../memory/copies.ts';
import { SENTENCE_EXCEPTIONS } from '../memory/documents/reading.ts';
import { alignmentOf, correctLinks } from '../memory/engines/links.ts';
import { modelReport } from '../memory/engines/report.ts';
import { forgetTuning, trainWith, tune } from '../memory/engines/training-orders.ts';
import { backupsHoldingErased } from '../memory/erasing.ts';
import { startEvaluation } from '../memory/evaluation/start.ts';
import { segmentTable } from '../memory/evaluation/table.ts';
import { readUploadedTest } from '../memory/evaluation/uploaded-test.ts';
import { type DownloadContent, EXPORTING } from '../memory/export/download.ts';
import { importInstalledCatalogs, importUploads, previewUpload } from '../memory/import/background.ts';
import { installedCatalogs } from '../memory/import/installed-catalogs.ts';
import { showInFileManager } from '../memory/managing.ts';
import { addExtraText } from '../memory/models/extra-text.ts';
import { OpenMemory } from '../memory/open-memory.ts';
import { openCandidates } from '../memory/proofing/candidates.ts';
import { checkSpelling, correctionsOf } from '../memory/proofing/spelling.ts';
import { countedWordings } from '../memory/proofing/wordings.ts';
import { withProvenance } from '../memory/provenance.ts';
import { detachReference } from '../memory/references.ts';
import type { Speller } from '../memory/spelling/speller.ts';
import type { CollectionChange } from '../store/collections.ts';
import type { Memory as Store } from '../store/memory.ts';
import { analysisTable, pricesOf, setPrices, setWeights, startAnalysis, weightsOf } from '../workbench/analysis.ts';
import { confirmSegment } from '../workbench/confirm.ts';
import { correctedDrafts } from '../workbench/corrected-drafts.ts';
import { dateOrderAt } from '../workbench/dates.ts';
import { previewDocuments, uploadDocuments } from '../workbench/documents.ts';
import { noteMatches, noteOffer, recordEffort } from '../workbench/effort.ts';
import { setSentenceExceptions } from '../workbench/exceptions.ts';
import { exportJob } from '../workbench/export.ts';
import { checkExport } from '../workbench/export-check.ts';
import { startFeeding } from '../workbench/feeding.ts';
import { changeJob, removeDocument } from '../workbench/jobs.ts';
import { documentLayout } from '../workbench/layout.ts';
import { SUBTITLE_LIMITS } from '../workbench/limits.ts';
import { matchesForSegment, withClashes } from '../workbench/matches.ts';
import { moveOn } from '../workbench/moving-on.ts';
import { outsideForSegment, outsideForText } from '../workbench/outside.ts';
import { adoptMemory, savePackageFile } from '../workbench/package-files.ts';
import { startPretranslation } from '../workbench/pretranslation.ts';
import { checkDraft, checkJob } from '../workbench/qa.ts';
import { qaPatternsOf, setQaPatterns } from '../workbench/qa-patterns.ts';
import { qaReport } from '../workbench/qa-report.ts';
import { joinSegments, splitSegment } from '../workbench/recutting.ts';
import { decide, reviewFindings } from '../workbench/review/deciding.ts';
import { sendForReview } from '../workbench/review/sending.ts';
import { uploadReview } from '../workbench/review/taking-back.ts';
import { jobNews, jobSegments, saveSegments } from '../workbench/segments.ts';
import { correctSource } from '../workbench/source-correction.ts';
import { TextTranslator } from '../workbench/text-translator.ts';
import { returnToVersion, uploadVersion } from '../workbench/versions/updating.ts';
import { allXmlRules, previewXml, setXmlRules } from '../workbench/xml-rules.ts';

/** A file for the user to save. */
export interface Download {
  name: string;
  bytes: Readable | string;
}

type WithoutFirst<Call> = Call extends (first: never, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** The functions, with `first` filled in as the first argument of each. */
function on<First, Calls extends Record<string, (first: First, ...rest: never[]) => unknown>>(
  first: First,
  calls: Calls,
): { [Name in keyof Calls]: WithoutFirst<Calls[Name]> } {
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, call.bind(null, first)])) as never;
}

/** These methods of `part`, and no others. */
function only<Part, Name extends keyof Part>(part: Part, ...names: Name[]): Pick<Part, Name> {
  return Object.fromEntries(names.map((name) => [name, (part[name] as () => unknown).bind(part)])) as never;
}

/** What the hosts see of a memory: its subjects, and none of the parts that they are made of. */
export type AppMemory = Omit<AppHandle, keyof OpenMemory> &
  Pick<OpenMemory, 'id' | 'path' | 'use' | 'erasing'> & {
    activities: Pick<OpenMemory['activities'], 'get' | 'cancel'>;
  };

/** A subject holds the parts of a memory that is awake, so ask for it anew for each request. */
export class AppHandle extends OpenMemory {
  readonly backups = new BackupKeeper(this, this.activities);

  constructor(
    store: Store,
    path: string,
    private readonly speller: Speller,
  ) {
    super(store, path);
  }

  /** What a request names it by. */
  get key(): string {
    return this.place.key;
  }

  get languages(): LanguagePair {
    return this.store.languages;
  }

  status(): Omit<MemoryStatus, 'unopened'> {
    const models = this.models.state();
    // A window is asking, whose user may start an activity at any moment.
    if (models.canTranslate) this.activities.standBy();
    this.rehearse();
    return {
      ...this.summary(),
      key: this.place.key,
      collections: this.store.collections.all(),
      references: this.store.references.all(),
      models,
      reverseModels: this.reverseState(),
      jobs: this.activities.list(),
    };
  }

  /** Each says whether it holds erased text, unless the memory cannot tell. A damaged one needs the list the most. */
  backupsIn(folder: BackupFolder): Backup[] {
    try {
      return folder.listWith(this.store.erasures);
    } catch {
      return folder.list();
    }
  }

  /** The whole memory with its jobs, as one checked file. */
  async pack(): Promise<Download> {
    const bytes = await download<object>(this.activities, PACKING, MEMORY_EXTENSION.slice(1), {});
    return { name: `${this.summary().name}${MEMORY_EXTENSION}`, bytes };
  }

  showInFileManager(): Promise<void> {
    return showInFileManager(this);
  }

  /** False of what has been erased. */
  holds(thing: Thing): boolean {
    return this.store.holds(thing);
  }

  /** Translates running text for another tool, until `signal` says that it has hung up. */
  translator(direction: Direction, signal: AbortSignal): TextTranslator {
    return new TextTranslator(this, direction, signal);
  }

  override close(): Promise<void> {
    this.backups.close();
    return super.close();
  }

  /** Matches, suggestions and what they rest on. `ask` reaches the engine's calls that need nothing from the store. */
  lookUp(view: MemoryView = WHOLE_MEMORY) {
    const { ask } = this.view(view);
    return {
      ask,
      /** A suggestion for the user, which is held against what they go on to confirm. */
      suggest: async (...[source, ...rest]: Parameters<Engine['translate']>) => {
        const suggestion = await ask('translate', source, ...rest);
        this.store.offers.remember(view.direction, source, suggestion);
        return suggestion;
      },
      matches: async (source: Segment, limits: { min: number; top: number }) =>
        withProvenance(this, await ask('match', source, limits)).map((match) =>
          withClashes(match, source, facing(view.direction, this.store.languages).source),
        ),
      evidence: async (source: Segment, span: Span) => withProvenance(this, await ask('evidence', source, span)),
      concordance: async (query: ConcordanceQuery) => {
        const found = await ask('concordance', query);
        return { ...found, hits: withProvenance(this, found.hits) };
      },
    };
  }

  get examples() {
    const { store, curation } = this;
    return {
      ...only(curation, 'add', 'edit', 'delete', 'restore', 'keep'),
      ...only(curation.finder, 'ask'),
      ...only(store.examples, 'history'),
      ...only(store.handwork, 'setWithdrawn'),
      /** All examples, one collection's, or those of a selection that `keep` was given. */
      export: (format: string, collection?: string, selection?: number) =>
        this.file('', format, selection ? { ids: curation.kept(selection) } : { collection }),
    };
  }

  get changes() {
    const { store, curation } = this;
    return {
      ...only(store.changes, 'list', 'toUndo'),
      ...only(curation, 'change', 'step'),
      ...only(store.bin, 'erasable'),
      /** `backups` names those that still hold erased text. */
      emptyBin: async () => {
        const { terms } = store.bin.erasable();
        const report = await this.erasing(() => curation.emptyBin());
        return { ...report, terms, backups: backupsHoldingErased(this.place.path).map(({ name }) => name) };
      },
    };
  }

  get collections() {
    const { store, curation } = this;
    const { collections, examples } = store;
    return {
      ...only(collections, 'create'),
      all: () => collections.all().map((collection) => ({ ...collection, examples: examples.count(collection.id) })),
      change: (id: number, { receiving, ...change }: CollectionChange & { receiving?: boolean }) =>
        store.write(() => {
          collections.update(id, change);
          if (receiving) collections.setReceiving(id);
          return collections.get(id);
        }),
      delete: (id: number, author?: string) => curation.deleteCollection(id, author),
    };
  }

  get references() {
    const { store } = this;
    return { ...only(store.references, 'all', 'attach', 'change'), ...on(store, { detach: detachReference }) };
  }

  get imports() {
    const { store, curation } = this;
    return {
      ...only(store.imports, 'all'),
      ...on(this, { start: importUploads, preview: previewUpload, importInstalledCatalogs }),
      undo: (id: number, author?: string) => curation.step('undo', store.imports.changeOf(id), author),
      installedCatalogs: () => {
        const catalogs = installedCatalogs(store.languages);
        return { files: catalogs.length, bytes: catalogs.reduce((sum, { size }) => sum + size, 0) };
      },
    };
  }

  get terms() {
    const { store, proofing } = this;
    return {
      ...only(store.terms, 'add', 'edit', 'delete', 'rejected', 'setRejected'),
      search: (...query: Parameters<typeof proofing.service.search>) => proofing.service.search(...query),
      recognise: (direction: Direction, source: Segment) => proofing.service.recognise(direction, source),
      candidates: () => openCandidates(this),
      export: (format: string) => this.file(' terms', format, { terms: true }),
    };
  }

  get audit() {
    const { store, activities } = this;
    return {
      ...on(this, { start: startAudit, startFeeding }),
      ...only(store.findings, 'setKept', 'reopenKept', 'previewQuarantine'),
      ...only(this.curation, 'fixAll', 'keepOnly', 'quarantine', 'release'),
      /** `feeding` is the activity whose result decides the order. */
      queue: (kind: FaultKind | undefined, limit: number, offset: number, feeding?: number) =>
        store.findings.queue(
          kind,
          limit,
          offset,
          feeding === undefined ? undefined : activities.resultOf(feeding, 'feeding', 'look at a job'),
        ),
      quarantined: (offset: number, limit: number) => store.quarantine.list(offset, limit),
    };
  }

  /** Phrases that the examples translate in rival ways. */
  get wordings() {
    return {
      ...on(this, { counts: countedWordings }),
      rivals: () => this.ask('rivalWordings', this.languages),
      edits: (phrase: string, chosen: string, rivals: string[]) =>
        this.ask('rewordings', this.languages, phrase, chosen, rivals),
    };
  }

  /** Documents that are aligned with their translations, and text that is mined for some. */
  get pairings() {
    return {
      ...only(this.store.pairings, 'list', 'get', 'edit', 'erase'),
      ...on(this.activities, { start: startPairing, adopt: startAdopting, mine: startMining }),
    };
  }

  get training() {
    const { store } = this;
    return {
      ...on(this, { report: modelReport, trainWith }),
      ...on(store, { forgetTuning }),
      ...on(this.activities, { addExtraText }),
      deleteDictionary: (id: number) => store.dictionaries.delete(id),
      deleteExtraText: (id: number) => store.extraTexts.delete(id),
      start: (direction: Direction) => this.view({ direction }).models.train(),
      /** Starts that direction's models, if nothing has yet. */
      state: (direction: Direction) => this.view({ direction }).models.state(),
      tune: async ({ engines, ...options }: z.output<typeof tuningOptions>, uploads?: Uploads) =>
        tune(this, { engines, set: uploads && (await readUploadedTest(uploads, store.languages, options)) }),
      export: (model: ModelFile) =>
        this.file(` ${model === 'arpa' ? 'language-model' : model}`, MODEL_FILES[model], { model }),
    };
  }

  /** The neural scorer. */
  get neural() {
    return only(this.scorer, 'state', 'switchTo');
  }

  /** The links between the words of examples. */
  get links() {
    return {
      ...on(this, { of: alignmentOf }),
      ...on(this.store, { correct: correctLinks }),
      ...only(this.store.links, 'clear'),
      ...only(this.rivals, 'train'),
    };
  }

  /** The user's corrections to the categories. */
  get rulings() {
    const { categoryRulings } = this.store;
    return {
      ...only(categoryRulings, 'all', 'delete'),
      add: async (category: number, request: RulingRequest) =>
        categoryRulings.add(await this.ask('draftRuling', category, request)),
    };
  }

  get evaluations() {
    const { activities, store } = this;
    const file = (name: string, result: Evaluation, format: string): Download => ({
      name: `${name}.${format}`,
      bytes: format === 'json' ? JSON.stringify(result) : segmentTable(result, format),
    });
    return {
      ...on(this, { start: startEvaluation }),
      ...only(store.runs, 'list', 'get', 'rename', 'erase', 'judge', 'judgements'),
      export: (id: number, format: string) =>
        file(`${this.summary().name} evaluation`, activities.resultOf(id, 'evaluate', 'evaluation'), format),
      exportRun: (id: number, format: string) => {
        const run = store.runs.get(id);
        return file(`${this.summary().name} ${run.name}`, run, format);
      },
    };
  }

  get outside() {
    return on(this, { forText: outsideForText, forSegment: outsideForSegment });
  }

  /** How much the user keeps of what the editor offers. */
  get effort() {
    return {
      ...on(this.store, { noteOffer, noteMatches, record: recordEffort }),
      ...only(this.store.efforts, 'totals', 'clear'),
    };
  }

  get jobs() {
    const { store, activities } = this;
    return {
      ...only(store.translationJobs, 'all', 'get', 'delete'),
      ...on(store, {
        change: changeJob,
        removeDocument,
        checkExport,
        weights: weightsOf,
        setWeights,
        pricesOf,
        setPrices,
      }),
      ...on(this, { savePackageFile, adoptMemory }),
      ...on(store, { setSentenceExceptions, allXmlRules, setXmlRules }),
      ...on(this, { previewXml, documentLayout }),
      ...on(this, { previewDocuments, uploadDocuments, startAnalysis, startPretranslation, export: exportJob }),
      subtitleLimits: () => store.settings.get(SUBTITLE_LIMITS) ?? {},
      setSubtitleLimits: (limits: Partial<SubtitleLimits>) => store.settings.set(SUBTITLE_LIMITS, limits),
      sentenceExceptions: () => store.settings.get(SENTENCE_EXCEPTIONS) ?? [],
      exportAnalysis: (id: number): Download => {
        const analysis = activities.resultOf(id, 'analyse', 'analysis');
        return {
          name: `${analysis.name} analysis.csv`,
          bytes: analysisTable(analysis, weightsOf(store), pricesOf(store)),
        };
      },
    };
  }

  get segments() {
    return {
      ...on(this.store, { all: jobSegments, news: jobNews, save: saveSegments, confirm: confirmSegment }),
      ...on(this.store, { split: splitSegment, join: joinSegments, correctSource, dateOrder: dateOrderAt }),
      ...on(this, { matches: matchesForSegment, correctedDrafts, moveOn }),
    };
  }

  /** What goes to a reviser, and comes back. */
  get reviews() {
    return {
      ...on(this, { send: sendForReview, takeBack: uploadReview }),
      ...on(this.store, { findings: reviewFindings, decide }),
    };
  }

  /** The versions of a job's documents. */
  get versions() {
    return on(this, { upload: uploadVersion, returnTo: returnToVersion });
  }

  /** QA and spelling. */
  get checks() {
    const { dismissals } = this.store;
    return {
      ...on(this.speller, on(this, { checkJob, checkDraft, checkSpelling, correctionsOf })),
      ...on(this.store, { patterns: qaPatternsOf, setPatterns: setQaPatterns }),
      report: async (job: number): Promise<Download> => {
        const { name, bytes } = await qaReport(this, this.speller, job);
        return { name, bytes: Readable.from(bytes) };
      },
      dismiss: dismissals.set.bind(dismissals),
    };
  }

  /** It is named after the memory, with `suffix` before the extension. */
  private async file(suffix: string, extension: string, content: DownloadContent): Promise<Download> {
    const name = `${this.summary().name}${suffix}.${extension}`;
    return { name, bytes: await download<DownloadContent>(this.activities, EXPORTING, extension, content) };
  }
}
