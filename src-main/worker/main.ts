// The entry of every worker thread. A pool calls `runTask`; any other thread is told which service to offer.
// Each loads only its own part, since that is most of what it costs to start a thread.

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { packError } from '../../src-shared/errors.ts';
import { releaseArrays } from '../background/heaps.ts';
import type { TaskCall } from '../background/pool.ts';
import type { ServiceName } from '../background/service-thread.ts';

const SERVICES: Record<ServiceName, () => Promise<(port: MessagePort) => void>> = {
  engine: async () => (await import('../memory/engines/engine-thread.ts')).serveEngine,
  finder: async () => (await import('../memory/examples/finder-thread.ts')).serveFinder,
  activity: async () => {
    const [{ serveActivity }, { WORK }] = await Promise.all([
      import('../background/activity-thread.ts'),
      import('./work.ts'),
    ]);
    return (port) => serveActivity(port, WORK);
  },
  proofing: async () => (await import('../memory/proofing/service.ts')).serveProofing,
  spelling: async () => (await import('../memory/spelling/service.ts')).serveSpelling,
};

export async function runTask({ name, input }: TaskCall): Promise<unknown> {
  const { TASKS } = await import('../engine/translator/tasks.ts');
  const task = TASKS.find((listed) => listed.name === name);
  if (!task) throw new Error(`The task "${name}" is not listed in engine/translator/tasks.ts.`);
  releaseArrays();
  try {
    return await task.run(input as never);
  } catch (error) {
    throw packError(error);
  }
}

if (workerData?.service) {
  void SERVICES[workerData.service as ServiceName]().then((serve) => serve(parentPort as MessagePort));
}
