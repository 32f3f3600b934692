import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../out/main/cli.js', import.meta.url));
export const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the command line in a process of its own, and gives its seconds, its peak megabytes and its output. */
export function measure(...args: string[]): { cpu: number; wall: number; peak: number; text: string; lines: string[] } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_USAGE, CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const wall = (performance.now() - start) / 1e3;
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
  const [cpu, peak] = [(usage.userCPUTime + usage.systemCPUTime) / 1e6, (usage.maxRSS * 1024) / 1e6];
  return {
    cpu,
    peak,
    text: `${cpu.toFixed(1)} s of CPU, ${wall.toFixed(1)} s by the clock, ${Math.round(peak)} MB`,
    wall,
    lines: stdout.split('\n').slice(0, -1),
  };
}
