import { describe, expect, onTestFinished, test } from 'vitest';
import { describeFailure } from '../src-main/cli/failure.ts';
import { describeRemark } from '../src-main/cli/printing.ts';
import { createMemory, openMemory, UserError } from '../src-main/library.ts';
import { startServer } from '../src-main/server/server.ts';
import { failureOf } from '../src-shared/errors.ts';
import { temporaryFolder } from './support/folder.ts';
import { memoryFile, temporaryWorkspace } from './support/memories.ts';

const LATIN = Buffer.from('Close the door.\tFermez la porte arrière.\n', 'latin1');

async function emptyMemory() {
  const memory = await createMemory(temporaryFolder().file('a.exempla'), { source: 'en', target: 'fr' });
  onTestFinished(() => memory.close());
  return memory;
}

describe('an error from another thread', () => {
  test.each([
    [
      'a.tsv',
      LATIN,
      'encoding',
      'its encoding in the options, as in windows-1252.',
      ', as in --encoding windows-1252.',
    ],
    ['a.csv', '1,Open,Ouvrir\n2,Stop,Halte', 'columns', 'in the options, as in 1,2.', 'two, as in --columns 1,2.'],
    ['a.odd', 'text', 'format', 'Rename it to end in one of: ', 'by its name. Name one with --format: '],
  ])('about %s has its code, and a remedy for each host', async (name, content, code, remedy, flags) => {
    const memory = await emptyMemory();
    const error = await memory.import([temporaryFolder().file(name, content)]).catch((error) => error);
    expect(error).toBeInstanceOf(UserError);
    expect(error).toMatchObject({ code, values: { file: expect.stringContaining(name) } });
    expect(error.message).toContain(remedy);
    expect(describeFailure(failureOf(error))).toContain(flags);
  });

  test('keeps them inside another message, and in the remark on a skipped file', async () => {
    const memory = await emptyMemory();
    const { folder, file } = temporaryFolder();
    file('a.tsv', LATIN);
    const failure = await memory.import([folder]).catch(failureOf);
    expect(describeFailure(failure)).toMatch(/^No file could be imported\. .*a\.tsv.*--encoding windows-1252\.$/);
    file('b.tsv', 'en\tfr\nOpen the door.\tOuvrez la porte.\n');
    const [remark] = (await memory.import([folder])).skipped;
    expect(remark.places[0]).not.toContain('--');
    expect(describeRemark(remark)).toContain('--encoding');
  });
});

test('a missing memory has its code', async () => {
  const file = temporaryFolder().file('none.exempla');
  await expect(openMemory(file)).rejects.toMatchObject({ code: 'no-memory', values: { file } });
});

test('every kind of refusal over HTTP has a code and values', async () => {
  const workspace = temporaryWorkspace();
  workspace.openPath(memoryFile([]));
  const server = await startServer(workspace);
  onTestFinished(() => server.close());
  const { origin, searchParams } = new URL(server.address);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}`, 'Content-Type': 'application/json' };
  const refusal = async (path, init = {}) => {
    const response = await fetch(`${origin}/api${path}`, { headers, ...init });
    const { error, code, values } = await response.json();
    expect(error).toMatch(/\w/);
    return [response.status, code, values];
  };
  expect(await refusal('/jobs/9999')).toEqual([400, 'not-found', { id: 9999 }]);
  expect(await refusal('/jobs/x')).toEqual([400, 'invalid', { field: 'id' }]);
  expect(await refusal('/memory', { method: 'PUT', body: '{' })).toEqual([400, 'invalid', {}]);
  expect(await refusal('/memory', { headers: {} })).toEqual([401, 'unauthorized', {}]);
  expect(await refusal('/memory', { headers: { ...headers, Origin: 'null' } })).toEqual([403, 'forbidden', {}]);
  expect(await refusal('/nothing')).toEqual([404, 'no-route', {}]);
  expect(await refusal('/memory?memory=gone')).toEqual([409, 'replaced', {}]);
});
