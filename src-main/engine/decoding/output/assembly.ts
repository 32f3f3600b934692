import { capitalise } from '../../../../src-shared/casing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { Mend, Span } from '../../../../src-shared/suggestion.ts';
import { isPlaceable, rangeOf, rangesOf, tokenise } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import type { Piece } from '../option.ts';
import type { Written } from './figures.ts';
import { withCompoundsWhole } from './joints.ts';
import { type PlacedWord, placeTags } from './tags.ts';

/** The translation of one sentence of a segment. `written` has the words of all the pieces, in order. */
export interface TranslatedSentence {
  input: Input;
  pieces: readonly Piece[];
  written: readonly Written[];
}

/** Joins the sentences of a segment into one target, with the source's tags and outer spaces, and cuts it into spans. */
export function assemble(
  source: Segment,
  sentences: readonly TranslatedSentence[],
): { target: Segment; spans: Span[] } {
  const spans: Span[] = [];
  const words: PlacedWord[] = [];
  let text = '';
  for (const { input, pieces, written } of sentences) {
    let next = 0;
    for (const piece of withCompoundsWhole(pieces).flatMap((whole) => withPlaceablesApart(whole, input))) {
      const start = text.length;
      const mends: Mend[] = [];
      let stoodFor = piece.sources;
      for (const word of piece.words) {
        text += next === 0 ? input.tokens[0].space : written[next].space;
        const placeable = input.placeableOf(word);
        const { quantity } = written[next];
        if (quantity) stoodFor = [...stoodFor, ...quantity];
        const sources = (quantity ?? (placeable === undefined ? word.sources : [placeable])).map(
          (position) => input.tokens[position],
        );
        // A word that has gone into its quantity has no place of its own.
        if (written[next].text !== '' || sources[0]?.kind === 'tag')
          words.push({
            start: text.length,
            end: text.length + written[next].text.length,
            sources: placeable === undefined ? sources.filter(({ kind }) => kind !== 'tag') : sources,
          });
        const mend = piece.mends?.get(word);
        if (word.inflected) {
          const { was, because = '' } = word.inflected;
          mends.push({ was, now: written[next].text, because, reason: because ? 'agreement' : 'sentence' });
        } else if (mend)
          mends.push({ was: mend.was, now: written[next].text, because: written[next + mend.because].text });
        text += written[next++].text;
      }
      if (piece.words[0]?.modifier) {
        const was = input
          .keysOf(piece.words)
          .map((key) => capitalise(key))
          .join(' + ');
        mends.push({ was, now: text.slice(start).trim(), because: '', reason: 'compound' });
      }
      const { origin, confidence, unknown, category, correction, dictionary } = piece;
      spans.push({
        text: text.slice(start),
        target: { start, end: text.length },
        source: rangesOf(stoodFor, input.tokens),
        origin,
        examples: piece.examples.map((example) => input.models.base.idOf(example)),
        confidence,
        ...(unknown && { unknown }),
        ...(category !== undefined && { category }),
        ...(correction && { correction }),
        ...(dictionary && { dictionary }),
        ...(mends.length > 0 && { mends }),
      });
    }
  }
  const lastToken = sentences.at(-1)?.input.tokens.at(-1);
  const trailing = source.text.slice(lastToken ? rangeOf(lastToken).end : 0);
  if (lastToken && /[^\s\u200b]/.test(trailing)) {
    // The end of a very long segment stays as it is, with its tags.
    const [from, start] = [source.text.length - trailing.length, text.length];
    for (const token of tokenise(source).filter((each) => each.start >= from)) {
      const at = start + token.start - from;
      words.push({ start: at, end: at + token.text.length, sources: [token] });
    }
    const left = [{ start: from, end: source.text.length }];
    spans.push({
      text: '',
      target: { start, end: start },
      source: left,
      origin: 'copied',
      examples: [],
      confidence: 0,
    });
  } else if (spans.length === 0 && trailing !== '')
    spans.push({ text: '', target: { start: 0, end: 0 }, source: [], origin: 'copied', examples: [], confidence: 1 });
  text += trailing;
  if (spans.length > 0) {
    spans[spans.length - 1].text += trailing;
    spans[spans.length - 1].target.end = text.length;
  }
  return {
    target: { text, tags: placeTags(source, words, text.length) },
    spans: spans.filter((span) => span.text !== ''),
  };
}

/** A placeable's value comes from the input and not from any example, so it is a piece of its own. */
function withPlaceablesApart(piece: Piece, input: Input): Piece[] {
  const placeables = piece.words.map((word) => input.placeableOf(word));
  if (piece.origin === 'copied' || placeables.every((position) => position === undefined)) return [piece];
  const parts: Piece[] = [];
  piece.words.forEach((word, at) => {
    const position = placeables[at];
    const sources = word.sources.filter((each) => !isPlaceable(input.tokens[each].kind));
    if (position !== undefined)
      parts.push({ words: [word], sources: [position], origin: 'copied', examples: [], confidence: 1 });
    else if (at === 0 || placeables[at - 1] !== undefined) parts.push({ ...piece, words: [word], sources });
    else {
      const last = parts[parts.length - 1];
      parts[parts.length - 1] = { ...last, words: [...last.words, word], sources: [...last.sources, ...sources] };
    }
  });
  return parts;
}
