import type { MessagePort } from 'node:worker_threads';
import type { LanguagePair, Term } from '../../../src-shared/memory.ts';
import type { CheckedSegment, QaPattern } from '../../../src-shared/qa.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { FoundTerms, RecognisedTerm, TermQuery } from '../../../src-shared/terms.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import { connect } from '../../background/service-thread.ts';
import { checkSegments } from '../../engine/proofing/qa/checks.ts';
import type { Suspicion } from '../../engine/proofing/qa/excuses.ts';
import { TermLookup } from '../../engine/proofing/terms/term-lookup.ts';
import { bySource, Termbase } from '../../engine/text/terms.ts';
import { tokenise, wordKey } from '../../engine/text/tokens.ts';

export interface ProofingService {
  /** Comes before any other call. The terms face each direction. */
  setTerms(terms: Record<Direction, Term[]>, languages: LanguagePair): void;
  search(query: TermQuery): FoundTerms;
  recognise(direction: Direction, source: Segment): RecognisedTerm[];
  /** For each word, whether an approved translation has it. */
  areTermWords(direction: Direction, words: string[]): boolean[];
  check(
    direction: Direction,
    segments: CheckedSegment[],
    others: CheckedSegment[],
    patterns: QaPattern[],
  ): Suspicion[][];
}

/** Each index follows the terms only when it is next used. */
export function serveProofing(port: MessagePort): void {
  let terms: Record<Direction, Term[]>;
  let languages: LanguagePair;
  let searcher: { terms?: Term[]; index: TermLookup } | undefined;
  const termbases: Partial<Record<Direction, { terms: Term[]; termbase: Termbase<Term> }>> = {};

  function termbaseFor(direction: Direction): Termbase<Term> {
    const last = termbases[direction];
    if (last?.terms === terms[direction]) return last.termbase;
    const termbase = new Termbase(terms[direction], facing(direction, languages), last?.termbase);
    termbases[direction] = { terms: terms[direction], termbase };
    return termbase;
  }

  connect<object, ProofingService>(port, {
    setTerms(...given): void {
      [terms, languages] = given;
    },
    search(query): FoundTerms {
      searcher ??= { index: new TermLookup(languages) };
      if (searcher.terms !== terms.forward) searcher.index.setTerms(terms.forward);
      searcher.terms = terms.forward;
      return searcher.index.find(query);
    },
    recognise(direction, segment) {
      const tokens = tokenise(segment);
      return bySource(termbaseFor(direction).find(tokens), tokens).map(({ ranges, terms: found }) => ({
        ranges,
        terms: found.map(({ sourceTokens: _, targetTokens: __, targetForms: ___, ...term }) => term),
      }));
    },
    areTermWords: (direction, words) => words.map((word) => termbaseFor(direction).hasWord(wordKey(word))),
    check: (direction, segments, others, patterns) =>
      checkSegments(segments, {
        languages: facing(direction, languages),
        termbase: termbaseFor(direction),
        others,
        patterns,
      }),
  });
}
