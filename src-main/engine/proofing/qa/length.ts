import { describeLimit, lengthIn } from '../../../../src-shared/length-limit.ts';
import type { Fault, Subject } from './check.ts';

export function* checkLength({
  target,
  limits = [],
}: { target: { text: string } } & Pick<Subject, 'limits'>): Iterable<Fault> {
  for (const limit of limits) {
    const { min = 0, max = Infinity, unit, scope, taken = 0 } = limit;
    const length = taken + lengthIn(unit, target.text);
    if (length >= min && length <= max) continue;
    const subject = scope === undefined ? 'the translation has' : 'the segments that share this limit have';
    const message = `The file allows ${describeLimit(limit)}, and ${subject} ${length}.`;
    if (length < min) {
      yield { name: `under ${min} ${unit}`, message };
      continue;
    }
    let [start, room] = [0, max - taken];
    for (const character of target.text) {
      room -= lengthIn(unit, character);
      if (room < 0) break;
      start += character.length;
    }
    yield { name: `over ${max} ${unit}`, message, target: [{ start, end: target.text.length }] };
  }
}
