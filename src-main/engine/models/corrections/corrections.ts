import { LRUCache } from 'lru-cache';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import { positions } from '../../base/arrays.ts';
import type { ExampleBase, Handwork } from '../../corpus/example-base.ts';
import type { Side } from '../../corpus/side.ts';
import type { StemIndex } from '../../text/word-forms.ts';
import { CLEAR, Departures, LEAST_ODDS } from './replacement.ts';
import { Usage } from './usage.ts';

/** How many of the user's latest examples with a word are read. */
const HEARD = 30;
/** The latest so many are read closely. An earlier one is only if it may have made a correction that lasted. */
const READ_CLOSELY = 4;
/** What has been read from so many examples is kept. */
const MOST_READ = 5000;
/** Where like sentences have the corrected translation this often, the word has that sense, and gets no synonym either. */
const SAME_SENSE = 0.15;

/**
 * A replacement with these log odds is a correction at once. Unless they are `CLEAR`, it is on trial: it lapses after so
 * many more confirmations if none bears it out. With lower odds, a second example must have it first.
 */
const [LIKELY, TRIAL] = [-1.75, 30];
/** What is asked for once the user has gone back on a correction, since they may just vary the word. */
const AFTER_WAVERING = CLEAR + 1;

/** The user's translation of a word or phrase, which stands in for the usual one. Words are ids. */
export interface Correction {
  source: number[];
  /** The translations that it replaces: the usual one, and those of the user's earlier corrections. */
  was: number[][];
  now: number[];
  /** The form of the usual translation that `now` stood for. */
  form: number[];
  /** Where `now` stands among all target words. */
  position: number;
  /** The example that made it, and then those that bore it out. */
  examples: number[];
  /** Whether the first example alone leaves no doubt of it. */
  isClear: boolean;
  /** Whether it is only read from the free wording of one sentence, and nothing else says that `now` translates `source`. */
  isGuess: boolean;
}

/** A correction, and the positions of the input words that it is for. */
export interface CorrectionHit extends Range {
  correction: Correction;
  /** Whether the words surely have the corrected sense here. */
  isSure: boolean;
  /** A withdrawn correction is not applied, and its examples are not followed as recent choices either. */
  isWithdrawn: boolean;
}

/** What is known of one version of the examples. */
interface Findings {
  version: number;
  /** How many examples had been removed by then. */
  turnover: number;
  usage: Usage;
  departures: LRUCache<number, Departures>;
  corrections: Map<string, Correction[]>;
  /** The order of the oldest example whose corrections may still be on trial. */
  trialsFrom?: number;
}

/** Reads the user's corrections from the live examples that they confirmed or edited, when a sentence needs them. */
export class Corrections {
  /** The user's examples, by the source words in them. */
  private readonly examples = new Map<number, number[]>();
  private indexed = 0;
  private known?: Findings;
  private languages?: LanguagePair;

  constructor(
    private readonly base: ExampleBase,
    private readonly links: ExampleLinks,
    private readonly stems: StemIndex,
  ) {}

  /** Until it is told them, as while weights are tuned, it finds no corrections. */
  setLanguages(languages: LanguagePair): void {
    this.languages = languages;
    this.known = undefined;
  }

  get usage(): Usage {
    return this.findings.usage;
  }

  /** The corrections for a sentence, which is given as source word ids and as keys. */
  find(sentence: Int32Array, keys: readonly string[]): CorrectionHit[] {
    if (!this.languages || this.base.handwork.size === 0) return [];
    const { usage } = this;
    const { words } = this.base.source.vocabulary;
    const hits: CorrectionHit[] = [];
    for (let start = 0; start < keys.length; start = Math.max(start + 1, hits.at(-1)?.end ?? 0)) {
      if (sentence[start] >= 0 && !usage.isContent('source', sentence[start])) continue;
      const here = this.correctionsOf(keys[start]).filter(({ source }) =>
        source.every((word, at) => usage.areForms('source', words[word], keys[start + at] ?? '')),
      );
      const length = Math.max(...here.map(({ source }) => source.length));
      for (const correction of here.filter(({ source }) => source.length === length)) {
        const range = { start, end: start + length };
        const isKnown = !sentence.subarray(start, range.end).includes(-1);
        const share = (isKnown ? usage.renderingsIn(sentence, range, Infinity) : [])
          .filter(({ forms }) =>
            [correction.now, ...correction.was].some((each) => usage.holds('target', forms[0], each)),
          )
          .reduce((sum, rendering) => sum + rendering.share, 0);
        hits.push({ ...range, correction, isSure: share >= SAME_SENSE, isWithdrawn: this.isWithdrawn(correction) });
      }
    }
    return hits;
  }

  /** The corrections that an example made, and that stand. It is given by its id. */
  madeBy(id: number): Correction[] {
    const { source } = this.base;
    const example = this.base.indexOf(id);
    if (example === undefined) return [];
    const sentence = source.sentence(example);
    return this.find(
      sentence,
      Array.from(sentence, (word) => source.vocabulary.words[word]),
    )
      .filter(({ correction, isWithdrawn }) => correction.examples[0] === example && !isWithdrawn)
      .map(({ correction }) => correction);
  }

  /** The words by which a correction is shown, made a term and withdrawn. */
  textOf({ source, now, was }: Correction): { source: string; target: string; was: string } {
    const { base } = this;
    return { source: textOf(base.source, source), target: textOf(base.target, now), was: textOf(base.target, was[0]) };
  }

  private get findings(): Findings {
    const { base } = this;
    const { known, indexed } = this;
    if (known?.version === base.version) return known;
    const added = positions(indexed, base.count);
    const own = added.filter((example) => base.handwork.has(example));
    for (const example of own) {
      for (const word of new Set(base.source.sentence(example))) {
        if (!this.examples.get(word)?.push(example)) this.examples.set(word, [example]);
      }
    }
    this.indexed = base.count;
    // An example is held against the imported ones and those before it, so a change to the user's own outdates only later ones.
    const changed = own.concat(base.turnover.slice(known?.turnover).filter((example) => base.handwork.has(example)));
    const holds = known && base.version - known.version === changed.length;
    if (holds) {
      const earliest = changed.reduce((least, example) => Math.min(least, this.handworkOf(example).order), Infinity);
      for (const example of [...known.departures.keys()])
        if (this.handworkOf(example).order >= earliest) known.departures.delete(example);
    }
    const { usage, departures } = holds
      ? known
      : {
          usage: new Usage(base, this.links, this.languages ?? { source: 'und', target: 'und' }),
          departures: new LRUCache<number, Departures>({ max: MOST_READ }),
        };
    this.known = { version: base.version, turnover: base.turnover.length, usage, departures, corrections: new Map() };
    return this.known;
  }

  private isWithdrawn(correction: Correction): boolean {
    const withdrawn = correction.examples.flatMap((example) => this.handworkOf(example).withdrawn ?? []);
    if (withdrawn.length === 0) return false;
    const { source, target } = this.textOf(correction);
    return withdrawn.some((words) => words.source === source && words.target === target);
  }

  /** Goes through the user's examples with any form of a word, oldest first. Each may make, bear out or end a correction. */
  private correctionsOf(key: string): Correction[] {
    const { usage, corrections } = this.findings;
    const cached = corrections.get(key);
    if (cached) return cached;
    const { source, target } = this.base;
    const forms = [source.vocabulary.find(key), ...this.stems.formsOf(key)].filter(
      (word) => this.examples.has(word) && usage.areForms('source', key, source.vocabulary.words[word]),
    );
    const heard = [...new Set(forms.flatMap((word) => this.examples.get(word) ?? []))]
      .filter((example) => this.base.isLive(example) && !this.handworkOf(example).isRetracted)
      .sort((a, b) => this.handworkOf(a).order - this.handworkOf(b).order || this.base.idOf(a) - this.base.idOf(b))
      .slice(-HEARD);
    let standing: Correction[] = [];
    // How often the user went back on a correction, and how often they confirmed the word with no replacement.
    let [waverings, habit] = [0, 0];
    let doubtful: Correction | undefined;
    for (const [rank, example] of heard.entries()) {
      const [sentence, departures] = [source.sentence(example), this.departuresOf(example)];
      const concerned = standing.filter((correction) => usage.holds('source', sentence, correction.source));
      const kept = concerned.filter(({ now }) => departures.chose(now));
      for (const correction of kept) {
        correction.examples.push(example);
        correction.isGuess = false;
      }
      if (kept.length > 0) continue;
      // One that nothing has borne out yet also ends when the user does without it.
      const ended = concerned.filter(
        ({ was, examples }) =>
          was.some((words) => departures.chose(words)) || (examples.length === 1 && this.handworkOf(example).confirmed),
      );
      standing = standing.filter((correction) => !ended.includes(correction));

      const before = doubtful;
      doubtful = undefined;
      const isWorthReading = (at: number): boolean =>
        rank >= heard.length - READ_CLOSELY || departures.mayLast(at, target.sentence(heard[rank + 1]));
      const [replacement] = positions(0, sentence.length)
        .flatMap((at) => (forms.includes(sentence[at]) && isWorthReading(at) && departures.at(at)) || [])
        .sort((a, b) => b.odds - a.odds);
      // To change the word of a correction in the offer is to make another, and not to go back on it.
      const isChanged = !!replacement && concerned.some(({ now }) => departures.swapped(now, replacement));
      const wavered = waverings;
      if (ended.length > 0 && !isChanged) waverings++;
      if (!replacement && this.handworkOf(example).confirmed) habit++;
      if (!replacement || (replacement.odds < LEAST_ODDS && !isChanged)) continue;
      const isPlain = replacement.isPlain || isChanged;
      const odds = isChanged
        ? Math.max(replacement.odds, CLEAR)
        : replacement.odds - (isPlain ? 0 : Math.log2(1 + habit));
      const [was] = replacement.was.forms;
      const earlier = concerned.find((each) =>
        [each.now, ...each.was].some((words) => usage.holds('target', was, words)),
      );
      const now = [...target.sentence(example).subarray(replacement.target.start, replacement.target.end)];
      const isRepeated = !!before && usage.holds('target', now, before.now);
      const replaced = [was, ...(earlier ? [earlier.now, ...earlier.was] : [])];
      const correction = {
        source: [...sentence.subarray(replacement.source.start, replacement.source.end)],
        was: replaced.filter((words) => !usage.holds('target', now, words)),
        now,
        form: replacement.form,
        position: target.starts[example] + replacement.target.start,
        examples: [example],
        isClear: odds >= CLEAR || isRepeated,
        isGuess: !isPlain && !isRepeated && !replacement.isKnown,
      };
      const isMeant =
        wavered > 1 ? isPlain && isRepeated : isRepeated || odds >= (wavered > 0 ? AFTER_WAVERING : LIKELY);
      if (isMeant || odds === Infinity) standing = [...standing.filter((other) => other !== earlier), correction];
      else doubtful = correction;
    }
    standing = standing.filter((correction) => !this.hasLapsed(correction));
    corrections.set(key, standing);
    return standing;
  }

  private hasLapsed({ isClear, examples }: Correction): boolean {
    if (isClear || examples.length > 1) return false;
    const { base, findings } = this;
    findings.trialsFrom ??=
      Float64Array.from([...base.handwork].flatMap(([example, { order }]) => (base.isLive(example) ? order : [])))
        .sort()
        .at(-TRIAL - 1) ?? -Infinity;
    return this.handworkOf(examples[0]).order < findings.trialsFrom;
  }

  private departuresOf(example: number): Departures {
    const { usage, departures } = this.findings;
    const found = departures.get(example) ?? new Departures(usage, example, this.handworkOf(example));
    departures.set(example, found);
    return found;
  }

  private handworkOf(example: number): Handwork {
    return this.base.handwork.get(example) ?? { order: 0 };
  }
}

/** The keys of a phrase of the examples, spaced as it is there. */
function textOf(side: Side, words: readonly number[]): string {
  const places = side.suffixes.sample(side.suffixes.find(words), 1);
  return words.map((word, at) => (at > 0 ? side.spaceAt(places[0] + at) : '') + side.vocabulary.words[word]).join('');
}
