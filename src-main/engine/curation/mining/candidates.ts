import type { LengthModel } from '../lengths.ts';
import type { Lexicon } from '../lexicon.ts';
import { type Reading, TranslationOdds } from '../translation-odds.ts';
import { type Both, both, SOURCE, TARGET, type Wordbook, type Words } from '../wordbook.ts';
import { featuresOf } from './features.ts';
import { type Bag, QueryTranslator, Retriever } from './retrieval.ts';

/** The sentences of one language, each once. */
export interface Text {
  words: Words[];
  /** In characters. */
  lengths: number[];
  /** The sentences of each document. */
  documents: number[][];
}

export interface Candidate {
  source: number;
  target: number;
  features: Float32Array;
  /** How many target sentences the source's translation was sought among. */
  pool: number;
}

/** How many documents are searched for a document, and how many sentences are judged for a sentence. */
const DOCUMENTS = 20;
const SENTENCES = 12;
/** How many postings a query may read. */
const DOCUMENT_BUDGET = 100_000;
const SENTENCE_BUDGET = 6000;
/** The length filter: neither sentence is more than twice as long as it should be, give or take a few characters. */
const MOST_RATIO = 2;
const SLACK = 10;

function bagOf(readings: readonly Reading[], sentences: readonly number[]): Bag {
  const joined = (units: keyof Bag): Int32Array => Int32Array.from(sentences.flatMap((at) => [...readings[at][units]]));
  return { stems: joined('stems'), families: joined('families') };
}

/** Selects documents by translated queries, then sentences in the same way, and filters them by length and overlap. */
export function findCandidates(
  { book, lexicon, lengths }: { book: Wordbook; lexicon: Lexicon; lengths: LengthModel },
  texts: Both<Text>,
  onSentence: (done: number) => void = () => {},
): Candidate[] {
  const odds = new TranslationOdds(book, lexicon, [texts[SOURCE].words, texts[TARGET].words]);
  const readings = both((side) => texts[side].words.map((words) => odds.read(side, words)));
  const translator = new QueryTranslator(odds);
  const { documents } = texts[TARGET];
  const library =
    documents.length > DOCUMENTS
      ? new Retriever(documents.map((sentences) => bagOf(readings[TARGET], sentences)))
      : undefined;
  const candidates: Candidate[] = [];
  const searched = new Set<number>();
  for (const sources of library ? texts[SOURCE].documents : [texts[SOURCE].documents.flat()]) {
    const likely = library?.best(translator.query(bagOf(readings[SOURCE], sources)), DOCUMENTS, DOCUMENT_BUDGET);
    const pool = [...new Set((likely?.map((at) => documents[at]) ?? documents).flat())];
    const retriever = new Retriever(pool.map((target) => readings[TARGET][target]));
    for (const source of sources) {
      if (searched.has(source)) continue;
      onSentence(searched.add(source).size);
      const reading = readings[SOURCE][source];
      const length = texts[SOURCE].lengths[source];
      const fits = (at: number): boolean => {
        const ratio = (texts[TARGET].lengths[pool[at]] / lengths.ratio + SLACK) / (length + SLACK);
        return ratio <= MOST_RATIO && ratio >= 1 / MOST_RATIO;
      };
      for (const at of retriever.best(translator.query(reading), SENTENCES, SENTENCE_BUDGET, fits)) {
        const target = pool[at];
        const pair: Both<Reading> = [reading, readings[TARGET][target]];
        const features = featuresOf(
          book,
          pair,
          odds.clues(...pair),
          lengths.misfit(length, texts[TARGET].lengths[target]),
        );
        if (features) candidates.push({ source, target, features, pool: pool.length });
      }
    }
  }
  return candidates;
}
