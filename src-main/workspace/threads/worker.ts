// The entry of every worker thread. A pool calls `runTask`; any other thread is told which service to offer.
// Each loads only its own part, since that is most of what it costs to start a thread.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { releaseArrays } from './heaps.ts';
import type { TaskCall } from './pool.ts';
import type { ServiceName } from './service-thread.ts';

const SERVICES: Record<ServiceName, () => Promise<(port: MessagePort) => void>> = {
  engine: async () => (await import('../engines/engine-thread.ts')).serveEngine,
  finder: async () => (await import('../examples/finder-thread.ts')).serveFinder,
  job: async () => (await import('../jobs/job-thread.ts')).serveJob,
  proofing: async () => (await import('../proofing/service.ts')).serveProofing,
  spelling: async () => (await import('../spelling/service.ts')).serveSpelling,
};

export async function runTask({ name, input }: TaskCall): Promise<unknown> {
  const { TASKS } = await import('../../engine/tasks.ts');
  const task = TASKS.find((listed) => listed.name === name);
  if (!task) throw new Error(`The task "${name}" is not listed in engine/tasks.ts.`);
  releaseArrays();
  return task.run(input as never);
}

if (workerData?.service) {
  void SERVICES[workerData.service as ServiceName]().then((serve) => serve(parentPort as MessagePort));
}
