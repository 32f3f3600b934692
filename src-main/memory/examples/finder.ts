import { setImmediate } from 'node:timers/promises';
import {
  type ExamplePage,
  type ExampleQuery,
  type MakeUp,
  PATTERN_TIME_LIMIT,
  type ReplacementPreview,
  type Selection,
} from '../../../src-shared/browsing.ts';
import type { Replacement } from '../../../src-shared/bulk-change.ts';
import type { ExampleToAlign } from '../../../src-shared/models.ts';
import { makeUpOf } from '../../engine/lookup/examples/make-up.ts';
import { Replacer } from '../../engine/lookup/examples/replacement.ts';
import { pairFault } from '../../store/example-rows.ts';
import type { SearchedField } from '../../store/listing.ts';
import type { Memory } from '../../store/memory.ts';
import { FollowedIndex } from './followed-index.ts';
import { fieldsOf, hitsIn, textSearchOf } from './text-search.ts';
import { tooSlow, withinTimeLimit } from './time-limit.ts';

/** Examples read between two looks at other calls. */
const BATCH = 1000;

/** How many lists of results are kept for paging. */
const KEPT_RESULTS = 4;

const PREVIEW_SAMPLES = 100;
const MOST_TO_ALIGN = 50;

/** Searches the examples of one memory. It keeps its thread busy, so the app has it on a thread of its own. */
export class Finder {
  private readonly closing = new AbortController();
  private readonly followed: FollowedIndex;
  private readonly results = new Map<string, Promise<Int32Array>>();

  constructor(private readonly memory: Memory) {
    this.followed = new FollowedIndex(memory, this.closing.signal);
  }

  async page(query: ExampleQuery, offset: number, limit: number): Promise<ExamplePage> {
    const search = textSearchOf(query);
    const { total, ids } = this.plainPage(query, offset, limit) ?? (await this.indexedPage(query, offset, limit));
    const stored = this.memory.examples.stored(ids);
    const mark = (): ExamplePage['examples'] =>
      stored.map((example) => ({ ...example, hits: hitsIn(example, search) }));
    return { total, examples: search.pattern ? withinTimeLimit(mark) : mark() };
  }

  /** The example that `words` names by its id, as "12" or "#12", and then the first that have the words and are switched on. */
  async toAlign({ words, corrected }: { words: string; corrected: boolean }): Promise<ExampleToAlign[]> {
    const { memory } = this;
    const [, hash, named] = /^\s*(#?)(\d+)\s*$/.exec(words) ?? [];
    const query = { text: words };
    const found = hash ? [] : await this.find(query);
    const { collection } = (await this.followed.current()).index.columns.arrays;
    const enabled = new Set(memory.collections.all().flatMap(({ id, enabled }) => (enabled ? id : [])));
    const corrections = memory.links.all();
    const isWanted = (id: number): boolean => !corrected || corrections.has(id);
    const ids = new Set(named && memory.examples.get(Number(named)) ? [Number(named)].filter(isWanted) : []);
    for (const id of found) if (ids.size < MOST_TO_ALIGN && enabled.has(collection[id]) && isWanted(id)) ids.add(id);
    const search = textSearchOf(query);
    return memory.examples.stored([...ids]).map(({ id, source, target }) => {
      const hits = hitsIn({ source, target }, search);
      return { id, source, target, sourceMarks: hits.source, targetMarks: hits.target, corrected: corrections.has(id) };
    });
  }

  /** In the order of the query, or of the ids. */
  async resolve(selection: Selection): Promise<Int32Array> {
    if ('ids' in selection) return Int32Array.from(new Set(selection.ids));
    const except = new Set(selection.except);
    return (await this.find(selection.query)).filter((id) => !except.has(id));
  }

  /** Those of a selection in which a replacement finds something. */
  async affectedBy(selection: Selection, replacement: Replacement): Promise<Int32Array> {
    const replacer = new Replacer(replacement);
    return this.scan(await this.resolve(selection), (text) => replacer.findsIn(text), fieldsOf(replacement.within));
  }

  async preview(selection: Selection, replacement: Replacement): Promise<ReplacementPreview> {
    const replacer = new Replacer(replacement);
    const ids = await this.affectedBy(selection, replacement);
    const locked = new Set(this.memory.collections.all().flatMap(({ id, readOnly }) => (readOnly ? id : [])));
    const preview: ReplacementPreview = { examples: 0, places: 0, readOnly: 0, unstorable: 0, samples: [] };
    await this.inBatches(ids, (batch) => {
      const examples = this.memory.examples.stored(batch);
      withinTimeLimit(() => examples.map((example) => replacer.apply(example))).forEach((change, n) => {
        if (!change) return;
        if (locked.has(examples[n].collection)) preview.readOnly++;
        else if (pairFault(change.after)) preview.unstorable++;
        else {
          if (preview.examples++ < PREVIEW_SAMPLES) preview.samples.push({ id: examples[n].id, ...change });
          preview.places += change.before.hits.source.length + change.before.hits.target.length;
        }
      });
    });
    return preview;
  }

  async makeUp(): Promise<MakeUp> {
    return makeUpOf((await this.followed.current()).index);
  }

  /** Ends the calls under way. The memory can be closed once it returns. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.followed.settled();
  }

  /** The list as it opens needs no index, so it is not kept waiting for one. */
  private plainPage(query: ExampleQuery, offset: number, limit: number): { total: number; ids: number[] } | undefined {
    const { mode, within, matchCase, date, text, inBin, descending, sort = 'id', ...filters } = query;
    const isPlain = !(text || inBin || descending) && sort === 'id' && JSON.stringify(filters) === '{}';
    if (this.followed.isReady || !isPlain) return undefined;
    this.followed.current().catch(() => {});
    return { total: this.memory.examples.count(), ids: this.memory.listing.visibleIds(offset, limit) };
  }

  private async indexedPage(
    query: ExampleQuery,
    offset: number,
    limit: number,
  ): Promise<{ total: number; ids: Int32Array }> {
    const ids = await this.find(query);
    return { total: ids.length, ids: ids.subarray(offset, offset + limit) };
  }

  private async find(query: ExampleQuery): Promise<Int32Array> {
    const { terms, pattern, fields } = textSearchOf(query);
    const { index, revision } = await this.followed.current();
    const key = JSON.stringify([revision, query]);
    let found = this.results.get(key);
    if (!found) {
      const ids = index.find(query, terms, query.within === 'notes' ? 'both' : (query.within ?? 'both'));
      found = pattern ? this.scan(ids, (text) => text.search(pattern) >= 0, fields) : Promise.resolve(ids);
      this.results.set(key, found);
      found.catch(() => this.results.delete(key));
      for (const old of [...this.results.keys()].slice(0, -KEPT_RESULTS)) this.results.delete(old);
    }
    return found;
  }

  private async scan(ids: Int32Array, isHit: (text: string) => boolean, fields: SearchedField[]): Promise<Int32Array> {
    const found: number[] = [];
    let spent = 0;
    await this.inBatches(ids, (batch) => {
      const rows = this.memory.listing.texts(batch, fields);
      const start = performance.now();
      withinTimeLimit(() => {
        for (const [id, ...texts] of rows) if (texts.some(isHit)) found.push(id);
      });
      spent += performance.now() - start;
      if (spent > 1000 * PATTERN_TIME_LIMIT) throw tooSlow();
    });
    return Int32Array.from(found);
  }

  private async inBatches(ids: Int32Array, take: (batch: Int32Array) => void): Promise<void> {
    for (let start = 0; start < ids.length; start += BATCH) {
      take(ids.subarray(start, start + BATCH));
      await setImmediate(undefined, { signal: this.closing.signal });
    }
  }
}
