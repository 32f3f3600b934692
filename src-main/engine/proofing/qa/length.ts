import { describeLimit, type LengthLimit, lengthIn, measureCue } from '../../../../src-shared/length-limit.ts';
import type { Fault, Subject } from './check.ts';

function* checkCue(limit: LengthLimit, text: string): Iterable<Fault> {
  if (!limit.cue?.bounds) return;
  const { seconds, bounds } = limit.cue;
  const { lines, speed = 0 } = measureCue(limit, text);
  let start = 0;
  for (const [at, line] of text.split('\n').entries()) {
    const [end, excess] = [start + line.length, lines[at] - bounds.lineLength];
    if (excess > 0) {
      const message = `Line ${at + 1} has ${lines[at]} characters, and the limit is ${bounds.lineLength}.`;
      const over = [...line].slice(-excess).join('');
      yield { name: `line ${at + 1} over ${bounds.lineLength}`, message, target: [{ start: end - over.length, end }] };
    }
    start = end + 1;
  }
  if (speed > bounds.readingSpeed) {
    const room = `There is time for ${Math.floor(seconds * bounds.readingSpeed + 1e-9)} characters.`;
    const message = `The cue must be read at ${speed} characters a second, and the limit is ${bounds.readingSpeed}. ${room}`;
    yield { name: `speed over ${bounds.readingSpeed}`, message };
  }
}

export function* checkLength({
  target,
  limits = [],
}: { target: { text: string } } & Pick<Subject, 'limits'>): Iterable<Fault> {
  for (const limit of limits) {
    yield* checkCue(limit, target.text);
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
