import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineRunner } from '../../../../src-main/engine/base/runner.ts';
import { END, packSentences } from '../../../../src-main/engine/corpus/sentences.ts';
import { UNKNOWN } from '../../../../src-main/engine/corpus/vocabulary.ts';
import { estimateNgrams } from '../../../../src-main/engine/lm/kneser-ney.ts';
import { NgramModel } from '../../../../src-main/engine/lm/ngram-model.ts';
import { ChannelDecoder } from '../../../../src-main/engine/methods/channel/decoder.ts';
import { Channel, channelOf } from '../../../../src-main/engine/models/channel.ts';
import { bitextOfLines } from '../../../support/bitext.ts';
import { alignments, lists, open, parameters, range, sentence, WORDS } from '../../alignment/ladder/tiny.ts';
import { toyPairs } from '../../alignment/ladder/toy-language.ts';

test('with pruning off, the search finds the best targets of an exhaustive search', () => {
  const lengthBonus = 0.3;
  const text = packSentences([
    [1, 2, 3],
    [1, 2],
    [2, 2, 1],
    [3, 1, 2, 3],
    [3, 2],
  ]);
  const lm = new NgramModel(estimateNgrams(text, { order: 3, vocabularySize: 4 }));
  const decoder = new ChannelDecoder(new Channel(channelOf(parameters, Int32Array.of(0, 5, 5, 5), 4)), lm, {
    lengthBonus,
    beam: Infinity,
    margin: Infinity,
    reach: 10,
    cepts: { origins: 3, fertility: 4, span: 4, margin: Infinity },
    insertions: { words: 3, run: 2, kept: Infinity, floor: -Infinity },
  });
  const { model, load } = open('4');
  const logLanguage = (e: number[]) =>
    [...e, END].reduce((log, word, at) => log + lm.score(at === 0 ? lm.start : lm.next, word), 0);

  fc.assert(
    fc.property(sentence(3), (f) => {
      const exhaustive = range(1, 4)
        .flatMap((l) => lists(WORDS, l))
        .map((e) => {
          load(e, f);
          const channel = Math.max(...alignments(e.length, f.length).map((a) => model.logProbability(a)));
          return logLanguage(e) + channel + lengthBonus * e.length;
        })
        .sort((one, other) => other - one);
      const found = decoder.decode(
        f.map((word) => ({ word })),
        () => true,
        3,
      );
      expect(found).toHaveLength(3);
      for (const [rank, { score }] of found.entries()) expect(score).toBeCloseTo(exhaustive[rank], 5);
    }),
    { numRuns: 8 },
  );
});

const { english, french } = toyPairs(400);
const translator = async (source: string[], target: string[]) => {
  const bitext = bitextOfLines(source, target);
  const { sourceWords, targetWords } = bitext;
  const lm = new NgramModel(estimateNgrams(bitext.target, { order: 3, vocabularySize: targetWords.length }));
  const decoder = new ChannelDecoder(new Channel(await Channel.train(bitext, inlineRunner())), lm);
  // A word such as %chat is a placeable that keeps its order, and that the language model knows as "chat".
  return (line: string, barred = '', count = 1) => {
    const words = line.match(/\S+/g) ?? [];
    const input = words.map((word) =>
      word.startsWith('%')
        ? { word: UNKNOWN, fixed: targetWords.indexOf(word.slice(1)), ordered: true }
        : { word: sourceWords.indexOf(word) },
    );
    return decoder
      .decode(input, (word) => targetWords[word] !== barred, count)
      .map((decoding) =>
        decoding.words.map(({ word, sources, copied }) => (copied ? words[sources[0]] : targetWords[word])).join(' '),
      );
  };
};
const toFrench = await translator(english, french);
const toEnglish = await translator(french, english);

test('reorders, adds words of zero fertility and lets one word stand for two or none', () => {
  expect(toFrench('a slow horse never hears the green bird', 'euh')).toEqual([
    'un cheval lent ne entend jamais le oiseau vert',
  ]);
  expect(toEnglish('un cheval lent euh ne entend jamais le oiseau vert')).toEqual([
    'a slow horse never hears the green bird',
  ]);
});

test('copies a word that it does not know, and never uses one that is barred', () => {
  expect(toFrench('the yak eats a fish')).toEqual(['le yak mange un poisson']);
  for (const target of toFrench('the cat never eats', 'ne', 10)) expect(target).not.toMatch(/\bne\b/);
  expect(toFrench('the cat eats', 'chat')[0]).toBe('le cat mange');
});

test('gives each placeable once and in order, in every alternative', () => {
  const targets = toFrench('the %noir %chat sees a %rouge dog', '', 10);
  expect(new Set(targets).size).toBe(10);
  for (const target of targets) expect(target.match(/%\w+/g)).toEqual(['%noir', '%chat', '%rouge']);
});

test('takes an empty input, a long one and an empty memory', async () => {
  expect(toFrench('')).toHaveLength(1);
  expect(toFrench('the cat sees '.repeat(60))[0].match(/chat/g)).toHaveLength(60);
  expect((await translator([], []))('two words')).toEqual(['two words']);
});
