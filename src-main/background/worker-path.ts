import { createRequire } from 'node:module';

/** The built entry of every worker thread, the same from the sources and from the build. */
export const WORKER_PATH: string = createRequire(import.meta.url).resolve('#worker');
