import type { ExampleText } from '../../../src-shared/memory.ts';
import type { Runner } from '../../engine/base/runner.ts';
import type { Both } from '../../engine/curation/wordbook.ts';
import type { Memory } from '../../store/memory.ts';

const REPORT_INTERVAL = 1000;

export function* examplesIn(memory: Memory, runner: Runner): Generator<ExampleText> {
  const total = memory.examples.count();
  let done = 0;
  for (const example of memory.examples.texts()) {
    if (done++ % REPORT_INTERVAL === 0) runner.report({ stage: 'Reading the examples', done, total });
    yield example;
  }
}

/** The texts of the examples that are switched on. */
export function* trustedTexts(memory: Memory, runner: Runner, reverse = false): Generator<Both<string>> {
  const enabled = new Set(memory.collections.all().flatMap(({ id, enabled }) => (enabled ? id : [])));
  for (const { collection, source, target } of examplesIn(memory, runner)) {
    if (enabled.has(collection)) yield reverse ? [target.text, source.text] : [source.text, target.text];
  }
}
