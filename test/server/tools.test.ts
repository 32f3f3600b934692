import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { apiAt, holdPort, upload } from '../support/server.ts';

const EXAMPLES = `en\tfr
Close the valve.\tFermez la vanne.
Open the tap.\tOuvrez le robinet.
The tank is empty.\tLe réservoir est vide.
The tank is empty.\tLa cuve est vide.
Stop. Wait here.\tHalte, attendez ici.
Delete %s now\tSupprimer %s maintenant
`;

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
let server = await startServer(workspace);
// No connection is kept, since some tests restart the server, which comes back on the same ports.
const call = (method, path, body?) => apiAt(server.address).call(method, path, body, { Connection: 'close' });
let [address, key] = ['', ''];

const send = (path, init?) => fetch(address + path, { ...init, headers: { Connection: 'close', ...init?.headers } });

async function answer(path, init?) {
  const response = await send(path, init);
  return { status: response.status, body: await response.json() };
}
const post = (fields) =>
  answer('/translate', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ api_key: key, source: 'en', target: 'fr', ...fields }),
  });
const translated = async (fields) => (await post(fields)).body.translatedText;
const refusal = (status, words) => ({
  status,
  body: expect.objectContaining({ error: expect.stringContaining(words) }),
});

/** As OmegaT asks: the text as a form encodes it, and the rest as it stands. */
const asOmegaT = (text, pair = 'en_US|fr', given = key) =>
  answer(`/translate?${new URLSearchParams({ q: text })}&markUnknown=no&langpair=${pair}&key=${given}`);

beforeAll(async () => {
  await call('POST', '/memories', { name: 'pumps', languages: { source: 'en', target: 'fr-CA' } });
  await apiAt(server.address).ended(await call('POST', '/imports', upload({ 'a.tsv': EXAMPLES })));
  expect((await call('GET', '/tools')).body).toEqual({ port: 2738 });
  const { port, release } = await holdPort();
  await release();
  ({ address, key } = (await call('PATCH', '/tools', { enabled: true, port })).body.serving);
  // A request waits only 5 s for its direction's models, which a busy machine may take longer to train.
  for (const pair of ['en|fr', 'fr|en'])
    await vi.waitUntil(async () => (await asOmegaT('valve', pair)).body.responseStatus === 200, 100_000);
});

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

describe('LibreTranslate clients', () => {
  it('find both directions without a key, also by a code with no region', async () => {
    expect((await answer('/languages')).body).toEqual([
      { code: 'en', name: 'English', targets: ['fr-CA', 'fr'] },
      { code: 'fr-CA', name: 'Canadian French', targets: ['en'] },
      { code: 'fr', name: 'French', targets: ['en'] },
    ]);
  });

  it('get a text by sentences with its spaces, and a list for a list', async () => {
    const q = [' Close the valve.  Open the tap.\n\n42', '', 'Stop. Wait here.'];
    expect((await post({ q })).body).toEqual({
      translatedText: [' Fermez la vanne.  Ouvrez le robinet.\n\n42', '', 'Halte, attendez ici.'],
    });
  });

  it('may send either kind of form', async () => {
    const encoded = new URLSearchParams({ q: 'Open the tap.', source: 'en', target: 'fr', api_key: key });
    const multipart = new FormData();
    for (const [name, value] of encoded) multipart.set(name, value);
    for (const body of [encoded, multipart])
      expect((await answer('/translate', { method: 'POST', body })).body).toEqual({
        translatedText: 'Ouvrez le robinet.',
      });
  });

  it('get the way back, and are told the source for auto', async () => {
    expect((await post({ q: ['Fermez la vanne.'], source: 'auto', target: 'en' })).body).toEqual({
      translatedText: ['Close the valve.'],
      detectedLanguage: [{ language: 'fr-CA', confidence: 100 }],
    });
  });

  it('get alternatives', async () => {
    const { body } = await post({ q: 'Open the tap. The tank is empty.', alternatives: 3 });
    expect([body.translatedText, ...body.alternatives].sort()).toEqual([
      'Ouvrez le robinet. La cuve est vide.',
      'Ouvrez le robinet. Le réservoir est vide.',
    ]);
  });

  it('get HTML with its markup', async () => {
    const q = '<p class="a">Close the <b>valve</b>.</p><script>Open the tap.</script>Open the tap.';
    expect(await translated({ q, format: 'html' })).toBe(
      '<p class="a">Fermez la <b>vanne</b>.</p><script>Open the tap.</script>Ouvrez le robinet.',
    );
  });

  it('get Weblate’s placeholders back', async () => {
    expect(await translated({ q: 'Delete [X7X] now' })).toBe('Supprimer [X7X] maintenant');
  });

  it('are told what is wrong', async () => {
    expect(await post({ q: 'a', api_key: undefined })).toEqual(refusal(403, 'API key'));
    expect(await post({ q: 'a', target: 'de' })).toEqual(refusal(400, 'between en and fr-CA'));
    expect(await post({})).toEqual(refusal(400, 'q:'));
    expect(await post({ q: 'a', format: 'pdf' })).toEqual(refusal(400, 'format:'));
    expect(await post({ q: 'a'.repeat(50_001) })).toEqual(refusal(400, 'at most'));
    const broken = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{' };
    expect(await answer('/translate', broken)).toEqual(refusal(400, 'Send JSON'));
  });
});

describe('OmegaT', () => {
  it('gets a translation with its tags', async () => {
    expect((await asOmegaT('Close the <g0>valve</g0>.<x1/>')).body).toMatchObject({
      responseStatus: 200,
      responseData: { translatedText: 'Fermez la <g0>vanne</g0>.<x1/>' },
    });
  });

  it('may send a long text, and have a slash at the end of the address', async () => {
    const { body } = await answer(`//translate?q=${'%20'.repeat(20_000)}Open the tap.&langpair=en|fr&key=${key}`);
    expect(body.responseData.translatedText).toBe(`${' '.repeat(20_000)}Ouvrez le robinet.`);
  });

  it('gets a refusal where it shows one: in a reply of status 200', async () => {
    const refused = (responseStatus, words) => ({
      status: 200,
      body: expect.objectContaining({
        responseStatus,
        responseData: null,
        responseDetails: expect.stringContaining(words),
      }),
    });
    expect(await asOmegaT('a', 'en|fr', '')).toEqual(refused(403, 'API key'));
    expect(await asOmegaT('a', 'en|de')).toEqual(refused(400, 'between en and fr-CA'));
  });
});

describe('the port for other tools', () => {
  it('answers no web page and no other name, sends no CORS header, and has none of the app’s routes', async () => {
    const fromPage = await send('/languages', { headers: { Origin: 'https://example.com' } });
    const plain = await send('/languages');
    expect([fromPage.status, plain.status]).toEqual([403, 200]);
    expect([...fromPage.headers.keys(), ...plain.headers.keys()].join()).not.toContain('access-control');
    const [renamed] = await once(get(`${address}/languages`, { headers: { Host: 'example.com' } }), 'response');
    expect(renamed.resume().statusCode).toBe(403);
    expect((await answer('/api/memory')).status).toBe(404);
  });

  it('lasts, with its key, until the user changes them', async () => {
    await server.close();
    server = await startServer(workspace);
    expect(await translated({ q: 'Open the tap.' })).toBe('Ouvrez le robinet.');
    expect(JSON.stringify(await call('GET', '/preferences'))).not.toContain(key);
    const { serving } = (await call('PATCH', '/tools', { newKey: true })).body;
    expect([(await post({ q: '1' })).status, (await post({ q: '1', api_key: serving.key })).status]).toEqual([
      403, 200,
    ]);
  });

  it('is named when it is taken, which stops neither the old port nor the app', async () => {
    const other = await holdPort();
    expect(await call('PATCH', '/tools', { port: other.port })).toEqual(refusal(400, `Port ${other.port} is in use`));
    expect((await answer('/languages')).status).toBe(200);
    await other.release();

    await server.close();
    const own = await holdPort(Number(new URL(address).port));
    server = await startServer(workspace);
    expect((await call('GET', '/tools')).body).toEqual({ port: own.port, error: expect.stringContaining('in use') });
    await own.release();
  });

  it('stays shut once it is turned off', async () => {
    await call('PATCH', '/tools', { enabled: true });
    await call('PATCH', '/tools', { enabled: false });
    await expect(answer('/languages')).rejects.toThrow();
    await server.close();
    server = await startServer(workspace);
    expect((await call('GET', '/tools')).body).toEqual({ port: Number(new URL(address).port) });
  });
});
