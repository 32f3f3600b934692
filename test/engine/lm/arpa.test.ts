import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END, packSentences } from '../../../src-main/engine/corpus/sentences.ts';
import { arpaLines } from '../../../src-main/engine/lm/arpa.ts';
import { estimateNgrams } from '../../../src-main/engine/lm/kneser-ney.ts';
import { NgramModel } from '../../../src-main/engine/lm/ngram-model.ts';
import { cases } from './slow-kneser-ney.ts';

/** Reads ARPA text, checking its frame, and gives a function that scores an n-gram's last word in base 10. */
function readArpa(lines: string[]) {
  const [header, ...sections] = lines
    .join('\n')
    .split('\n\n')
    .map((section) => section.split('\n'));
  expect(sections.pop()).toEqual(['\\end\\']);
  expect(header).toEqual(['\\data\\', ...sections.map((rows, index) => `ngram ${index + 1}=${rows.length - 1}`)]);
  const ngrams = new Map<string, { log: number; backoff: number }>();
  for (const [index, [title, ...rows]] of sections.entries()) {
    expect(title).toBe(`\\${index + 1}-grams:`);
    const fields = rows.map((row) => row.split('\t'));
    expect(fields.filter(([, words]) => words.split(' ').length !== index + 1)).toEqual([]);
    for (const [log, words, backoff = 0] of fields) ngrams.set(words, { log: Number(log), backoff: Number(backoff) });
  }
  expect(ngrams.size).toBe(sections.flat().length - sections.length);

  const score = (words: string[]): number =>
    ngrams.get(words.join(' '))?.log ??
    (ngrams.get(words.slice(0, -1).join(' '))?.backoff ?? 0) + score(words.slice(1));
  return (words: string[]) => score(words.map((word) => (ngrams.has(word) ? word : '<unk>')));
}

describe('ARPA export', () => {
  it('scores as the model does', () => {
    fc.assert(
      fc.property(cases, ({ text, probes, options }) => {
        const data = estimateNgrams(packSentences(text), options);
        const model = new NgramModel(data);
        const spellings = Array.from({ length: options.vocabularySize }, (_, id) => `w${id}`);
        const score = readArpa([...arpaLines(data, spellings)]);
        for (const probe of probes) {
          const words = ['<s>'];
          let state = model.start;
          for (const word of [...probe, END]) {
            words.push(word === END ? '</s>' : `w${word}`);
            expect(score(words) * Math.LN10).toBeCloseTo(model.score(state, word), 4);
            state = model.next;
          }
        }
      }),
    );
  });

  it('escapes what the format would misread, and nothing else', () => {
    const spellings = ['', '<s>', '</s>', '<unk>', 'a b\n', '&#60;s>', '<b>', 'R&D', '1\u00a0000'];
    const data = estimateNgrams(packSentences([[1, 2, 3, 4, 5, 6, 7, 8]]), { order: 1, vocabularySize: 9 });
    const written = [...arpaLines(data, spellings)].flatMap((line) => line.split('\t').slice(1));
    expect(written.join(' ')).toBe(
      '<unk> <s> </s> &#60;s> &#60;/s> &#60;unk> a&#32;b&#10; &#38;#60;s> <b> R&D 1\u00a0000',
    );
  });
});
