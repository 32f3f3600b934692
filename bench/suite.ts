/** One measured figure, beside what it is held against. */
export interface Figure {
  name: string;
  measured: string;
  target?: string;
  /** Whether the measured value meets the target. */
  met?: boolean;
  peer?: string;
}

/** A file in `suites/` exports one of these as its default. */
export type Suite = () => AsyncIterable<Figure>;

/** Runs `work` and gives its result with the seconds that it took, CPU counted over all threads of this process. */
export async function timed<T>(work: () => T | Promise<T>): Promise<{ result: T; cpu: number; wall: number }> {
  const usage = process.cpuUsage();
  const start = performance.now();
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  return { result, cpu: (user + system) / 1e6, wall: (performance.now() - start) / 1e3 };
}
