import { Readable } from 'node:stream';
import { type Ask, askDirectly } from './calls.ts';
import { EngineThread } from './engine-thread.ts';
import { createEngine, type EngineSeed } from './update.ts';

/** Enough to keep every thread busy while one of them is held up by a long segment. */
const INPUTS_PER_THREAD = 16;

export interface BatchOptions {
  /** Whether the calling thread is the one engine. By default it is if there is to be only one. */
  inline?: boolean;
  /** Ends the threads, even if nobody asks for the next result. */
  signal?: AbortSignal;
}

/** Streams the result of `work` for each input, in order and as soon as it is there, on up to `threads` engines. */
export async function* mapWithEngines<Input, Result>(
  seed: EngineSeed,
  threads: number,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  work: (input: Input, ask: Ask) => Promise<Result>,
  { inline = threads === 1, signal }: BatchOptions = {},
): AsyncGenerator<Result> {
  if (inline) {
    const ask = askDirectly(createEngine(seed));
    for await (const input of inputs) yield await work(input, ask);
    return;
  }

  const engines = [new EngineThread(seed)];
  let stopped = false;
  const ask: Ask = (call, ...args) => {
    if (!stopped && engines.length < threads && engines.every(({ load }) => load > 0)) {
      engines.push(new EngineThread(seed));
    }
    return engines.reduce((idlest, engine) => (engine.load < idlest.load ? engine : idlest)).ask(call, ...args);
  };
  const stop = (): Promise<unknown> => {
    stopped = true;
    return Promise.all(engines.map((engine) => engine.stop()));
  };
  signal?.addEventListener('abort', stop);
  try {
    yield* Readable.from(inputs).map((input) => work(input, ask), { concurrency: threads * INPUTS_PER_THREAD });
  } finally {
    signal?.removeEventListener('abort', stop);
    await stop();
  }
}
