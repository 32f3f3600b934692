import type { Progress } from '../../../../src-shared/progress.ts';
import { linkSource, linkTarget, packLink } from '../../alignment/bitext.ts';
import { Dictionary, NULL_WORD } from '../../alignment/dictionary.ts';
import { Ballot } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import type { Models } from '../../models/models.ts';
import { Projection } from '../../models/phrases/projection.ts';
import { byteRanks, liveDictionary, probabilityText } from './dictionary.ts';

const SEPARATOR = '|||';
/** How many phrases pass between reports. */
const REPORT_INTERVAL = 5000;
/** In words, on either side. */
const LONGEST_PHRASE = 7;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', "'": '&apos;', '"': '&quot;' };

/** One occurrence of a phrase pair: its target words' place among all target words, and its packed links within the pair. */
interface Sighting {
  position: number;
  length: number;
  links: number[];
}

/**
 * Every consistent phrase pair of the live examples in Moses's text format, a line at a time without line ends, in
 * byte order. The table is never held: what is kept is one count for each run of target words in the examples.
 */
export function* mosesTableLines(models: Models, report: (progress: Progress) => void): Generator<string> {
  const table = new MosesTable(models);
  const walk = function* (stage: string, side: Side, { ranks }: Spellings): Generator<Phrase> {
    let [done, phrases] = [0, 0];
    for (const phrase of phrasesOf(models.base, side, ranks)) {
      if (phrases++ % REPORT_INTERVAL === 0) report({ stage, done, total: side.suffixes.everywhere().count });
      if (phrase.length === 1) done += phrase.positions.length;
      yield phrase;
    }
  };
  const { source, target } = models.base;
  for (const phrase of walk('Extracting phrases', source, table.source)) table.countPairs(phrase);
  for (const phrase of walk('Counting phrases', target, table.target)) table.totalCounts(phrase);
  for (const phrase of walk('Writing phrases', source, table.source)) yield* table.linesOf(phrase);
}

/** The words of one side as the table writes them. `END` stands for the separator that follows a phrase. */
class Spellings {
  readonly ranks: Int32Array;
  private readonly texts: string[];

  constructor(private readonly side: Side) {
    const escaped = (word: string): string =>
      word.replace(/[&<>'"|[\]\0- ]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
    this.texts = side.vocabulary.words.map((word, id) => (id === END ? SEPARATOR : escaped(word)));
    this.ranks = byteRanks(this.texts);
  }

  phrase(position: number, length: number): string {
    let text = this.texts[this.side.words[position]];
    for (let offset = 1; offset < length; offset++) text += ` ${this.texts[this.side.words[position + offset]]}`;
    return text;
  }

  compare(a: Sighting, b: Sighting): number {
    for (let offset = 0; ; offset++) {
      const one = offset < a.length ? this.side.words[a.position + offset] : END;
      const other = offset < b.length ? this.side.words[b.position + offset] : END;
      if (one !== other || one === END) return this.ranks[one] - this.ranks[other];
    }
  }
}

class MosesTable {
  readonly source: Spellings;
  readonly target: Spellings;
  private readonly dictionary: Dictionary;
  private readonly projection: Projection;
  /** `[length - 1][position]` is how many pairs have that run of target words and, once totalled, the same words anywhere. */
  private readonly targetCounts: Int32Array[];

  constructor(private readonly models: Models) {
    const { source, target } = models.base;
    this.source = new Spellings(source);
    this.target = new Spellings(target);
    this.dictionary = new Dictionary(liveDictionary(models));
    this.projection = new Projection(models.links);
    this.targetCounts = Array.from({ length: LONGEST_PHRASE }, () => new Int32Array(target.starts[target.count]));
  }

  countPairs(source: Phrase): void {
    for (const { position, length } of this.sightingsOf(source)) this.targetCounts[length - 1][position]++;
  }

  totalCounts({ length, positions }: Phrase): void {
    const counts = this.targetCounts[length - 1];
    const total = positions.reduce((sum, position) => sum + counts[position], 0);
    for (const position of positions) counts[position] = total;
  }

  *linesOf(source: Phrase): Generator<string> {
    const sightings = this.sightingsOf(source).sort((a, b) => this.target.compare(a, b));
    for (let start = 0, end = 1; start < sightings.length; end++) {
      if (end < sightings.length && this.target.compare(sightings[start], sightings[end]) === 0) continue;
      yield this.line(source, sightings.slice(start, end), sightings.length);
      start = end;
    }
  }

  private sightingsOf({ length, positions }: Phrase): Sighting[] {
    const { projection, models } = this;
    const { source, target } = models.base;
    const sightings: Sighting[] = [];
    for (const position of positions) {
      const example = source.sentenceAt(position);
      const from = position - source.starts[example];
      if (!projection.project(example, from, from + length, target.lengthOf(example))) continue;
      const { start, end, widestStart, widestEnd, firstLink, endLink } = projection;
      for (let first = start; first >= Math.max(widestStart, end - LONGEST_PHRASE); first--) {
        const links: number[] = [];
        for (let at = firstLink; at < endLink; at++) links.push(models.links.links[at] - packLink(from, first));
        for (let last = end; last <= Math.min(widestEnd, first + LONGEST_PHRASE); last++)
          sightings.push({ position: target.starts[example] + first, length: last - first, links });
      }
    }
    return sightings;
  }

  /** The line of one pair, with the links that it has most often. */
  private line({ positions: [from], length }: Phrase, sightings: Sighting[], sourceCount: number): string {
    const { dictionary, models } = this;
    const { links, position, length: targetLength } = withCommonestLinks(sightings);
    const targetCount = this.targetCounts[targetLength - 1][position];
    const source = models.base.source.words.subarray(from, from + length);
    const target = models.base.target.words.subarray(position, position + targetLength);
    const partnersOfSource = (at: number): number[] =>
      links.filter((link) => linkSource(link) === at).map((link) => target[linkTarget(link)]);
    const partnersOfTarget = (at: number): number[] =>
      links.filter((link) => linkTarget(link) === at).map((link) => source[linkSource(link)]);
    const scores = [
      sightings.length / targetCount,
      lexicalWeight(source, partnersOfSource, (word, partner) => dictionary.reverse(word, partner)),
      sightings.length / sourceCount,
      lexicalWeight(target, partnersOfTarget, (word, partner) => dictionary.forward(partner, word)),
    ];
    const fields = [
      this.source.phrase(from, length),
      this.target.phrase(position, targetLength),
      scores.map(probabilityText).join(' '),
      links.map((link) => `${linkSource(link)}-${linkTarget(link)}`).join(' '),
      `${targetCount} ${sourceCount} ${sightings.length}`,
    ];
    return `${fields.join(` ${SEPARATOR} `)} ${SEPARATOR} ${SEPARATOR}`;
  }
}

function withCommonestLinks(sightings: Sighting[]): Sighting {
  if (sightings.length === 1) return sightings[0];
  const keys = sightings.map(({ links }) => links.join());
  const ballot = new Ballot<string>();
  for (const key of keys) ballot.vote(key, 1);
  return sightings[keys.indexOf(ballot.winner() ?? keys[0])];
}

/** The product over the words of each one's mean probability given its partners (Koehn et al. 2003). */
function lexicalWeight(
  words: Int32Array,
  partnersAt: (offset: number) => number[],
  probability: (word: number, partner: number) => number,
): number {
  return words.reduce((product, word, offset) => {
    const partners = partnersAt(offset);
    if (partners.length === 0) return product * probability(word, NULL_WORD);
    return (product * partners.reduce((sum, partner) => sum + probability(word, partner), 0)) / partners.length;
  }, 1);
}

/** A run of words, and all its positions in the live examples. */
export interface Phrase {
  length: number;
  positions: number[];
}

/**
 * Every phrase of one side of the live examples, in the order that `ranks` gives to word ids. The rank of `END` places a
 * phrase among the longer ones that begin with it. Only the occurrences of one first word are held at a time.
 */
function* phrasesOf(base: ExampleBase, side: Side, ranks: Int32Array): Generator<Phrase> {
  const byRank = (a: number, b: number): number => ranks[a] - ranks[b];

  function* beginningWith(phrase: Phrase): Generator<Phrase> {
    const longer = new Map<number, number[]>([[END, []]]);
    for (const position of phrase.length < LONGEST_PHRASE ? phrase.positions : []) {
      const word = side.words[position + phrase.length];
      const positions = longer.get(word);
      if (positions) positions.push(position);
      else longer.set(word, [position]);
    }
    for (const [word, positions] of [...longer].sort(([a], [b]) => byRank(a, b))) {
      if (word === END) yield phrase;
      else yield* beginningWith({ length: phrase.length + 1, positions });
    }
  }

  for (const word of [...ranks.keys()].sort(byRank)) {
    const all = side.suffixes.sample(side.suffixes.find([word]), Infinity);
    const positions = all.filter((position) => base.isLive(side.sentenceAt(position)));
    if (positions.length > 0) yield* beginningWith({ length: 1, positions });
  }
}
