import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { temporaryFolder } from '../support/folder.ts';
import { apiAt, holdPort, serve, upload } from '../support/server.ts';

const KEY = 'secret-key-0123';
const BOLD = {
  text: 'Open the door & wait.',
  tags: [
    ['open', 9],
    ['close', 13],
  ].map(([kind, at]) => ({ kind, id: 1, at, code: '<b class="own">' })),
};

const DROP = Symbol('closes the connection');

/** A service on loopback. `answer` gives a body, a status with a body and headers, `DROP`, or nothing to hang. */
async function mock(answer) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    seen.push({ path: request.url, authorization: request.headers.authorization, body: sent && JSON.parse(sent) });
    const given = answer(seen.at(-1), seen.length);
    if (!given) return;
    if (given === DROP) return void request.socket.destroy();
    const { status = 200, body, headers } = 'status' in given ? given : { body: given };
    response.writeHead(status, headers).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, address: `http://127.0.0.1:${server.address().port}` };
}

async function windowOn(address, target = 'fr') {
  const api = apiAt(address);
  const { key } = (await api.call('POST', '/memories', { name: 'acme', languages: { source: 'en', target } })).body;
  const call = (method, path, body = undefined) => api.call(method, path, body, { 'Exempla-Memory': key });
  return {
    ...api,
    call,
    turnOn: (engine) => call('PUT', '/outside-engine', { agreed: new URL(engine.address).host, ...engine }),
    suggest: async (source) =>
      (await call('POST', '/outside-suggestion', { source: source.text ? source : { text: source } })).body,
  };
}

async function start(target = undefined) {
  const { folder } = temporaryFolder();
  const workspace = new Workspace(folder);
  const server = await startServer(workspace);
  onTestFinished(() => server.close().then(() => workspace.close()));
  return { folder, ...(await windowOn(server.address, target)) };
}

test('DeepL gets its codes and its key, tags come back, and the checks apply', async () => {
  const { turnOn, suggest, call, folder, send } = await start('pt-BR');
  const replies = [
    { status: 429, headers: { 'Retry-After': '1' } },
    { translations: [{ text: 'Não abra a <span id="0">porta</span> &amp; espere.<img id="7"/>' }] },
    { status: 456, body: { message: 'Quota exceeded' } },
    { status: 403, body: { message: `Wrong key ${KEY}` } },
    { status: 307, headers: { Location: '/elsewhere' } },
    { unrelated: true },
  ];
  const { address, seen } = await mock((_, count) => replies[count - 1]);
  expect((await suggest('Wait.')).code).toBe('not-allowed');
  expect((await turnOn({ service: 'deepl', address, key: KEY, agreed: 'another.example' })).status).toBe(400);
  expect((await turnOn({ service: 'deepl', address: 'http://deepl.example', key: KEY })).body.error).toContain(
    'unencrypted',
  );
  await turnOn({ service: 'deepl', address, key: KEY });

  const { target, warnings } = await suggest(BOLD);
  expect(seen[1]).toEqual({
    path: '/v2/translate',
    authorization: `DeepL-Auth-Key ${KEY}`,
    body: {
      text: ['Open the <span id="0">door</span> &amp; wait.'],
      source_lang: 'EN',
      target_lang: 'PT-BR',
      tag_handling: 'xml',
    },
  });
  expect(target).toEqual({
    text: 'Não abra a porta & espere.',
    tags: BOLD.tags.map((tag) => ({ ...tag, at: tag.at + (tag.kind === 'open' ? 2 : 3) })),
  });
  expect(warnings.join()).toMatch(/Não/);
  for (const cause of ['quota is used up', 'Wrong key …', 'another address', 'no translation'])
    expect((await suggest('Wait.')).error).toContain(cause);
  expect(seen).toHaveLength(6);

  const holders = readdirSync(folder, { recursive: true }).filter((name) => {
    const path = join(folder, name);
    return !name.startsWith('acme.exempla') && statSync(path).isFile() && readFileSync(path).includes(KEY);
  });
  expect(holders).toEqual(['outside-engines.json']);
  expect(await (await send('GET', '/memory/packed')).text()).not.toContain(KEY);
  expect(JSON.stringify((await call('GET', '/outside-engine')).body)).not.toContain(KEY);
  expect((await turnOn({ service: 'deepl', address: `${address}/other` })).body.error).toContain('needs a key');
  await call('DELETE', '/outside-engine');
  expect(readFileSync(join(folder, 'outside-engines.json'), 'utf8')).not.toContain(KEY);
});

test('a connection that the service drops is opened again, once', async () => {
  const { turnOn, suggest } = await start();
  const { address, seen } = await mock((_, count) => (count === 2 ? { translations: [{ text: 'Attendez.' }] } : DROP));
  await turnOn({ service: 'deepl', address, key: KEY });
  expect((await suggest('Wait.')).target.text).toBe('Attendez.');
  expect((await suggest('Stop.')).error).toContain('cannot be reached');
  expect(seen).toHaveLength(4);
});

test('a chat model gets the nearest examples and the terms, and nothing of a job that forbids it', async () => {
  const { turnOn, suggest, call } = await start();
  const choice = (content, finish_reason = 'stop') => ({ choices: [{ message: { content }, finish_reason }] });
  const replies = [
    choice('<think>Hm.</think>\nFermez le robinet.'),
    choice('Fermez', 'length'),
    { status: 429, body: { error: { message: 'Pay.', code: 'insufficient_quota' } } },
  ];
  const { address, seen } = await mock((_, count) => replies[count - 1]);
  await turnOn({ service: 'chat', address: `${address}/v1/`, model: 'small' });
  await call('POST', '/examples', {
    source: { text: 'Close the red valve.' },
    target: { text: 'Fermez la vanne rouge.' },
  });
  await call('POST', '/terms', { source: 'valve', target: 'vanne', status: 'approved', note: 'Private' });
  await call('POST', '/translation-jobs?machineTranslation=false', upload({ 'a.txt': 'Close the secret valve.' }));
  await call('POST', '/translation-jobs/1/segments/1/confirm', { target: { text: 'Fermez la vanne secrète.' } });
  expect((await call('POST', '/translation-jobs/1/segments/1/outside-suggestion')).body.error).toContain('forbids');
  expect(seen).toEqual([]);

  expect(await suggest('Close the valve.')).toEqual({
    target: { text: 'Fermez le robinet.', tags: [] },
    warnings: ['“valve” should be “vanne”.'],
  });
  expect(seen[0]).toMatchObject({ path: '/v1/chat/completions', authorization: undefined, body: { model: 'small' } });
  expect(JSON.parse(seen[0].body.messages[1].content)).toEqual({
    examples: [{ source: 'Close the red valve.', target: 'Fermez la vanne rouge.' }],
    terms: [{ source: 'valve', target: 'vanne', status: 'approved' }],
    text: 'Close the valve.',
  });
  for (const cause of ['broke off', 'quota is used up']) expect((await suggest('Wait.')).error).toContain(cause);
});

test('LibreTranslate is a column of an evaluation, and its failure or silence costs nothing else', async () => {
  const { turnOn, suggest, call, ended } = await start('zh-Hant');
  let answer: object | undefined = { translatedText: '請稍候。' };
  const { address, seen } = await mock(({ path }) =>
    path === '/languages' ? ['en', 'zh', 'zt'].map((code) => ({ code })) : answer,
  );
  await turnOn({ service: 'libretranslate', address, key: KEY });
  const files = { 't.csv': 'en,zh-Hant\nPlease wait.,請稍候。\nWait.,稍候。\n' };
  const evaluate = async () =>
    (await ended(await call('POST', '/evaluations?engines=tm&outside=true', upload(files)))).result;
  expect((await evaluate()).segments[0].translations[1]).toMatchObject({
    engine: 'LibreTranslate (outside)',
    scores: { bleu: 100 },
  });
  expect(seen[1].body).toEqual({ q: 'Please wait.', source: 'en', target: 'zt', format: 'text', api_key: KEY });

  answer = { status: 400, body: { error: 'Invalid request' } };
  expect(await evaluate()).toMatchObject({
    engines: [{ engine: 'tm' }],
    outsideFailure: expect.stringContaining('Invalid request'),
  });
  answer = undefined;
  const before = seen.length;
  void suggest('Wait.').catch(() => {});
  await expect.poll(() => seen.length, { timeout: 30_000 }).toBeGreaterThan(before);
  expect((await call('POST', '/suggestion', { source: { text: 'Wait.' } })).status).toBe(200);
});

const APERTIUM = '/usr/share/apertium/modes';
/** The server has no option for its address, and would listen on every one. */
const ON_LOOPBACK = `from tornado.tcpserver import TCPServer
bind = TCPServer.bind
TCPServer.bind = lambda self, port: bind(self, port, '127.0.0.1')
from apertium_apy.apy import main
main()`;
const hasApertium =
  existsSync(`${APERTIUM}/eng-spa.mode`) && spawnSync('/usr/bin/python3', ['-c', 'import apertium_apy']).status === 0;

test.skipIf(!hasApertium)(
  'Apertium’s own server translates text and tags (needs apertium-apy and apertium-eng-spa)',
  async () => {
    const { turnOn, suggest, folder } = await start('es');
    const { port, release } = await holdPort();
    await release();
    await turnOn({ service: 'apertium', address: `http://127.0.0.1:${port}` });
    expect((await suggest('Wait.')).error).toContain('cannot be reached (ECONNREFUSED)');
    const server = spawn('/usr/bin/python3', ['-c', ON_LOOPBACK, '--port', `${port}`, APERTIUM], {
      cwd: folder,
      stdio: 'ignore',
    });
    onTestFinished(() => void server.kill());
    await expect
      .poll(async () => (await suggest('The child <is> small & Xyzzy')).target?.text, {
        timeout: 60_000,
        interval: 500,
      })
      .toMatch(/^El niño <es> .*& Xyzzy$/);
    const { text, tags } = (await suggest({ ...BOLD, text: 'Open the door for the child.' })).target;
    expect(text).toMatch(/^\S+ la puerta para el niño\.$/);
    expect(text.slice(tags[0].at, tags[1].at)).toBe('puerta');
  },
);

/** Runs first on every thread of the server, and notes each connection and each look-up of a name. */
const WATCHER = `import dgram from 'node:dgram';
import dns from 'node:dns';
import { appendFileSync } from 'node:fs';
import net from 'node:net';
for (const [owner, name] of [[net.Socket.prototype, 'connect'], [dgram.Socket.prototype, 'send'], [dns, 'lookup']]) {
  const original = owner[name];
  owner[name] = function (...args) {
    if (name !== 'lookup' || !net.isIP(args[0])) appendFileSync(new URL('connections', import.meta.url), name + '\\n');
    return original.apply(this, args);
  };
}`;

test('with no outside engine set up, the product opens no connection', async () => {
  const { folder, file } = temporaryFolder();
  const log = file('connections', '');
  vi.stubEnv('NODE_OPTIONS', `--import ${pathToFileURL(file('watcher.mjs', WATCHER))}`);
  const server = await serve('--dir', folder).finally(() => vi.unstubAllEnvs());
  onTestFinished(() => server.stop());
  const { call, ended, send, turnOn, suggest } = await windowOn(server.address);
  const table = { 't.csv': 'en,fr\nOpen the door.,Ouvrez la porte.\nClose the door.,Fermez la porte.\n' };
  const page = '<!DOCTYPE html><img src="http://127.0.0.1:9/a.png"><p>Open the hatch.</p>';
  const evaluate = async (query) => ended(await call('POST', `/evaluations?engines=best${query}`, upload(table)));
  expect((await ended(await call('POST', '/imports', upload(table)))).state).toBe('done');
  await call('POST', '/translation-jobs', upload({ 'a.html': page }));
  expect((await call('POST', '/suggestion', { source: { text: 'Open the hatch.' } })).status).toBe(200);
  await call('POST', '/translation-jobs/1/segments/1/confirm', { target: { text: 'Ouvrez la trappe.' } });
  expect((await send('GET', '/translation-jobs/1/export')).status).toBe(200);
  expect((await evaluate('')).state).toBe('done');
  expect((await suggest('Wait.')).code).toBe('not-allowed');
  expect(readFileSync(log, 'utf8')).toBe('');

  // The watcher does see a connection from a thread.
  await turnOn({
    service: 'deepl',
    address: (await mock(() => ({ translations: [{ text: 'Oui.' }] }))).address,
    key: KEY,
  });
  await evaluate('&outside=true');
  expect(readFileSync(log, 'utf8')).toContain('connect');
});
