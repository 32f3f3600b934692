// The entry of every worker thread.
export { runTask } from './pool.ts';
