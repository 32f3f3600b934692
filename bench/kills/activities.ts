// What the server is killed in the middle of. Each enters in the ledger what the server has acknowledged.
import { Memory } from '../../src-main/store/memory.ts';
import { createJob } from '../../src-main/workbench/jobs.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { type apiAt, upload } from '../../test/support/server.ts';
import { BULK_SIZE, IMPORT_SIZE, JOB, type Ledger } from './ledger.ts';

type Api = ReturnType<typeof apiAt>;

const JOB_SIZE = 1000;

/** The server refused something, which no kill explains. */
export class Refusal extends Error {}

const numbers = (count: number): number[] => Array.from({ length: count }, (_, n) => n + 1);

export function createVictim(path: string): void {
  const memory = Memory.create(path, { source: 'en', target: 'fr' });
  memory.write(() => {
    for (const n of numbers(BULK_SIZE)) {
      memory.examples.add({
        source: plainSegment(`Check the mark on tap ${n}.`),
        target: plainSegment(`Vérifiez la marque0 du robinet ${n}.`),
      });
    }
  });
  const bytes = Buffer.from(
    numbers(JOB_SIZE)
      .map((n) => `Close valve ${n}.\n\n`)
      .join(''),
  );
  createJob(memory, [{ name: 'manual.txt', bytes }], { direction: 'forward', machineTranslation: true });
  memory.close();
}

async function accepted(api: Api, ...request: Parameters<Api['call']>): ReturnType<Api['call']> {
  const answer = await api.call(...request);
  if (answer.status >= 300) throw new Refusal(`${request[1]}: ${answer.body.error}`);
  return answer;
}

async function finished(api: Api, ...request: Parameters<Api['call']>): Promise<void> {
  const { state, error } = await api.ended(await accepted(api, ...request));
  if (state !== 'done') throw new Refusal(`${request[1]}: ${error ?? state}`);
}

/** In the job's segments and straight into the memory, by turns. */
export async function confirm(api: Api, { confirmed }: Ledger): Promise<void> {
  const n = confirmed.length + 1;
  const segment = n % 2 === 1 && n <= JOB_SIZE ? n : undefined;
  const [source, target] = [`Close valve ${n}.`, `Fermez la vanne ${n}.`];
  const pair = { source: plainSegment(source), target: plainSegment(target) };
  await accepted(api, 'POST', segment ? `/translation-jobs/${JOB}/segments/${n}/confirm` : '/examples', pair);
  confirmed.push({ source, target, segment });
}

export const ACTIVITIES = {
  async confirming(api: Api, ledger: Ledger): Promise<void> {
    for (const _ of numbers(20)) await confirm(api, ledger);
  },

  async 'bulk editing'(api: Api, ledger: Ledger): Promise<void> {
    const operation = { kind: 'replace', find: `marque${ledger.mark}`, replace: `marque${ledger.mark + 1}` };
    await accepted(api, 'POST', '/changes', { selection: { ids: numbers(BULK_SIZE) }, operation });
    ledger.mark++;
  },

  training: (api: Api): Promise<void> => finished(api, 'POST', '/training'),

  async importing(api: Api, { imports }: Ledger): Promise<void> {
    const name = `Import${imports.size}`;
    const rows = numbers(IMPORT_SIZE).map((n) => `Open ${name} ${n}.\tOuvrez ${name} ${n}.\n`);
    imports.set(name, false);
    await finished(api, 'POST', `/imports?collection=${name}`, upload({ 'pairs.tsv': `en\tfr\n${rows.join('')}` }));
    imports.set(name, true);
  },
};

export type Activity = keyof typeof ACTIVITIES;
