import { dirname } from 'node:path';
import { apiAt } from '../../test/support/server.ts';
import { dataLines } from '../data.ts';
import { Translator } from './translator.ts';
import { type Watched, watch } from './watched.ts';

const MOST_WORDS = 30;
const SUGGESTIONS = 300;

export interface Served {
  server: Watched;
  translator: Translator;
  /** In seconds from the start of the process, by the clock and of CPU. */
  firstMatch: { wall: number; cpu: number };
  /** In milliseconds. */
  suggestions: number[];
  suggestionCpu: number;
  /** In megabytes, after the suggestions. */
  resident: number;
}

/** Starts the server on a trained memory and asks for suggestions. The caller stops it. */
export async function serveAndAsk(path: string): Promise<Served> {
  const lines = dataLines('hansards/test.en').filter((line) => line.split(' ').length <= MOST_WORDS);
  const start = performance.now();
  const server = watch('serve', path, '--dir', dirname(path));
  try {
    const translator = new Translator(apiAt(await server.printed(/http:\S+(?=\n)/)));
    await translator.status();
    await translator.match(lines[0]);
    const firstMatch = { wall: (performance.now() - start) / 1e3, cpu: (await server.usage()).cpu };
    for (const line of lines.slice(0, SUGGESTIONS)) await translator.suggest(line);
    const { cpu, resident } = await server.usage();
    const suggestions = translator.waits.suggestion;
    const suggestionCpu = (1000 * (cpu - firstMatch.cpu)) / suggestions.length;
    return { server, translator, firstMatch, suggestions, suggestionCpu, resident };
  } catch (error) {
    await server.stop();
    throw error;
  }
}
