// The entry of every worker thread. A pool calls `runTask`; any other thread is told which service to offer.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { serveEngine } from '../engines/engine-thread.ts';
import { serveJob } from '../jobs/job-thread.ts';
import type { ServiceName } from './service-thread.ts';

export { runTask } from './pool.ts';

const SERVICES: Record<ServiceName, (port: MessagePort) => void> = { engine: serveEngine, job: serveJob };

if (parentPort && workerData?.service) SERVICES[workerData.service as ServiceName](parentPort);
