import { useState } from 'react';
import { UserError } from '../../../../src-shared/errors.ts';
import type { Direction, JobPreview } from '../../../../src-shared/translation-job.ts';
import { useJobPreview } from '../../../api/translation-jobs.ts';

/** How files that are about to join a job are read: what the user has chosen, and what that gives. */
export interface Reading {
  chosen: { encoding: string; language?: string; direction?: Direction };
  choose(change: Partial<Reading['chosen']>): void;
  preview?: JobPreview;
  error: Error | null;
  direction: Direction;
  /** The target language of a Trados package, and all that it has if there is a choice to make. */
  target?: string;
  targets?: string[];
  /** The files have been refused for their encoding. */
  lacksEncoding: boolean;
}

/** `fixed` is the direction of the job that the files are added to. A choice stays on offer while the files are read again. */
export function useReading(files: File[], fixed?: Direction): Reading {
  const [chosen, setChosen] = useState<Reading['chosen']>({ encoding: '' });
  const [targets, setTargets] = useState<string[]>();
  const [lacksEncoding, setLacksEncoding] = useState(false);
  const { data: preview, error } = useJobPreview({ files, ...chosen }, fixed ?? chosen.direction);
  const refusal = error instanceof UserError ? error : undefined;
  const trados = preview?.packages.find(({ kind }) => kind === 'trados');
  const offered = refusal?.values.targets ?? (trados?.languages?.length === 1 ? undefined : trados?.languages);
  if (Array.isArray(offered) && !targets) setTargets(offered);
  if (refusal?.code === 'encoding' && !lacksEncoding) setLacksEncoding(true);
  return {
    chosen,
    choose: (change) => setChosen({ ...chosen, ...change }),
    preview,
    error,
    direction: fixed ?? chosen.direction ?? preview?.direction ?? 'forward',
    target: chosen.language ?? trados?.language,
    targets,
    lacksEncoding,
  };
}
