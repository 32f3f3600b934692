import { createRequire } from 'node:module';

/** The built entry of every worker thread, the same from the sources and from the build. */
export const WORKER_PATH: string = createRequire(import.meta.url).resolve('#worker');

/** A thread inherits Node's flags, but does not start with `--input-type`, which a program given with `-e` may have. */
export const WORKER_FLAGS = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined;
