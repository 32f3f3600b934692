import { confirmSegment } from '../../src-main/workbench/confirm.ts';
import { createJob } from '../../src-main/workbench/jobs.ts';
import { jobSegments } from '../../src-main/workbench/segments.ts';
import { newMemory } from '../store/support.ts';
import { marked, notation } from '../support/markup.ts';

export const files = (contents: Record<string, string>) =>
  Object.entries(contents).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));

/** A job, whose segments are named by their place in it. */
export function jobOf(contents: Record<string, string>, options = {}, memory = newMemory()) {
  const { id } = createJob(memory, files(contents), { direction: 'forward', machineTranslation: true, ...options });
  const segments = () => jobSegments(memory, id);
  return {
    memory,
    id,
    segments,
    idAt: (place: number) => segments()[place].id,
    confirm: (place: number, target: string) =>
      confirmSegment(memory, id, segments()[place].id, { target: marked(target), status: 'confirmed' }),
    rows: () => segments().map(({ source, target, status }) => `${notation(source)}|${notation(target)}|${status}`),
    examples: () => [...memory.examples.all()].map(({ source, target }) => `${source.text}|${target.text}`),
  };
}
