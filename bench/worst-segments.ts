import { MAX_SEGMENT_LENGTH, plainSegment, type Segment, type Tag } from '../src-shared/segment.ts';

/** The longest segments that the limits allow, each of one kind of thing. `length` makes smaller ones of the same kinds. */
export function worstSegments(length: number = MAX_SEGMENT_LENGTH): Record<string, Segment> {
  const filled = (unit: string, size = length): string => unit.repeat(Math.floor(size / unit.length));
  const nested = (open: string, close: string): string => filled(open, length / 2) + filled(close, length / 2);
  const counted = (write: (at: number) => string): string =>
    Array.from({ length: length / 2 }, (_, at) => write(at))
      .join('')
      .slice(0, length);
  const texts = {
    'letters with no space': filled('a', 0.98 * length),
    'mixed letters with no space': filled('theFile'),
    'opening brackets': filled('('),
    'closing brackets': filled(')'),
    'nested brackets': nested('(', ')'),
    'nested braces': nested('{', '}'),
    'pairs of brackets': filled('[]'),
    'angle brackets': filled('<'),
    digits: filled('7'),
    numbers: counted((at) => `${at} `),
    'grouped digits': filled('1,000'),
    dates: filled('04/07/2022 '),
    quotes: filled('"'),
    apostrophes: filled("l'"),
    dots: filled('.'),
    hyphens: filled('a-'),
    spaces: `a${filled(' ', length - 2)}a`,
    'line breaks': filled('a\n'),
    placeholders: filled('%s'),
    'numbered placeholders': counted((at) => `{${at}} `),
    markup: filled('<b>a</b>'),
    'one word repeated': filled('the '),
    'one letter repeated': filled('a '),
    'one sentence repeated': filled('Do not open the file. '),
    'unknown words': counted((at) => `Zq${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit])} `),
    accelerators: filled('_Open '),
    Chinese: filled('文件不存在'),
    'combining marks': `a${filled('\u0323\u0301', length - 1)}`,
    emoji: filled('👨‍'),
  };
  // A segment has at most one tag for every ten characters of the limit.
  const pairs = length / 20;
  const tag = (kind: Tag['kind'], id: number, at: number): Tag => ({ kind, id: id + 1, at, code: `<${kind}>` });
  const ids = Array.from({ length: pairs }, (_, id) => id);
  const words = filled('open ', 5 * pairs);
  return {
    ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, plainSegment(text)])),
    tags: { text: words, tags: ids.flatMap((id) => [tag('open', id, 5 * id), tag('close', id, 5 * id + 4)]) },
    'nested tags': {
      text: 'file',
      tags: [...ids.map((id) => tag('open', id, 0)), ...ids.toReversed().map((id) => tag('close', id, 4))],
    },
  };
}
