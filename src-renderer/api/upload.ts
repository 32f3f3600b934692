import { useState } from 'react';
import { MAX_UPLOAD_SIZE, UPLOAD_TOO_LARGE } from '../../src-shared/api/protocol.ts';
import { type ErrorCode, errorOf, UserError } from '../../src-shared/errors.ts';
import type { Progress } from '../../src-shared/progress.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { UNREACHABLE } from './client.ts';
import { useChange, useMemory } from './memory.ts';

interface Order {
  files: File[];
  /** Empty and undefined values are left out. */
  query: Record<string, string | number | boolean | undefined>;
}

export interface Upload {
  start(order: Order): void;
  /** Present until the server has the files, and the memory's status shows their activity. */
  progress?: Progress;
  cancel(): void;
  /** The activity of the last upload, as it stands now. */
  activity?: Activity;
  error: Error | null;
  /** Why the last upload was refused, or its activity failed. */
  cause?: ErrorCode;
}

/** Sends files to a route that starts an activity. It uses XMLHttpRequest, since `fetch` tells no progress of an upload. */
export function useUpload(route: string): Upload {
  const { key, jobs: activities } = useMemory();
  const [request] = useState(() => new XMLHttpRequest());
  const [progress, setProgress] = useState<Progress>();
  const upload = useChange((_, { files, query }: Order) => {
    const given = Object.entries({ ...query, memory: key }).filter(([, value]) => value !== undefined && value !== '');
    setProgress({ stage: 'Reading', done: 0, total: 0 });
    request.upload.onprogress = ({ loaded, total }) => setProgress({ stage: 'Reading', done: loaded, total });
    return send(request, `/api/${route}?${new URLSearchParams(given as string[][])}`, files);
  });
  const activity = activities.find(({ id }) => id === upload.data?.id);
  return {
    start: upload.mutate,
    progress: upload.isPending ? progress : undefined,
    cancel: () => request.abort(),
    activity,
    error: upload.error,
    cause: upload.error instanceof UserError ? upload.error.code : activity?.code,
  };
}

/** Gives no activity if the upload is cancelled. */
function send(request: XMLHttpRequest, address: string, files: File[]): Promise<Activity | undefined> {
  return new Promise((resolve, reject) => {
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_UPLOAD_SIZE) throw new Error(UPLOAD_TOO_LARGE);
    const form = new FormData();
    for (const file of files) form.append('file', file);
    request.open('POST', address);
    request.responseType = 'json';
    request.onload = () =>
      request.status < 300
        ? resolve(request.response)
        : reject(request.response ? errorOf(request.response) : new Error(UNREACHABLE));
    request.onabort = () => resolve(undefined);
    request.onerror = () => reject(new Error(`The files could not be read, or ${UNREACHABLE}`));
    request.send(files.length > 0 ? form : null);
  });
}
