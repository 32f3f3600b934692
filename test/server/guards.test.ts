import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { MAX_JSON_SIZE, MAX_UPLOAD_SIZE } from '../../src-shared/api/protocol.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
workspace.create('acme', { source: 'en', target: 'fr' });
const server = await startServer(workspace);
const { hostname, port, host, origin, searchParams } = new URL(server.address);
const token = searchParams.get('token');
const Authorization = `Bearer ${token}`;

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this can set any header. */
function ask(path, headers = {}, method = 'GET', body = '') {
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, method, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(body);
  });
}

const statusOf = async (...request) => (await ask(...request)).status;

describe('the token', () => {
  it('is needed for pages, assets and the API alike', async () => {
    for (const path of [
      '/',
      '/icon.svg',
      '/api/memory',
      '/nothing',
      '/?token=',
      `/?token=${token}0`,
      `/api/memory?token=${token}`,
    ]) {
      expect(await statusOf(path), path).toBe(401);
    }
    expect(await statusOf('/api/memory', { Authorization: 'Bearer wrong' })).toBe(401);
    expect(await statusOf('/api/memory', { Cookie: `exempla-${port}=wrong` })).toBe(401);
    expect(await statusOf('/api/memory', { Authorization })).toBe(200);
  });

  it('leaves the address for a cookie that scripts and other sites cannot use', async () => {
    const { status, headers } = await ask(`/?token=${token}`);
    expect([status, headers.location]).toEqual([302, '/']);
    const [Cookie, ...attributes] = headers['set-cookie'][0].split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict']));
    expect(await statusOf('/api/memory', { Cookie })).toBe(200);
  });

  it('is new at each launch, on loopback', async () => {
    const other = await startServer(workspace);
    await other.close();
    expect(other.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
    expect(other.address).not.toContain(token);
  });
});

describe('a request with the token', () => {
  it('is refused under a foreign Host', async () => {
    for (const Host of [`other.example:${port}`, `127.0.0.1.other.example:${port}`, '127.0.0.1:1', '127.0.0.1']) {
      expect(await statusOf('/api/memory', { Authorization, Host }), Host).toBe(403);
      expect(await statusOf(`/?token=${token}`, { Host }), Host).toBe(403);
    }
    expect(await statusOf('/api/memory', { Authorization, Host: `localhost:${port}` })).toBe(200);
  });

  it('is refused from a foreign Origin, and changes nothing', async () => {
    const pair = JSON.stringify({ source: { text: 'Yes' }, target: { text: 'Oui' } });
    const add = (headers) =>
      statusOf('/api/examples', { Authorization, 'Content-Type': 'application/json', ...headers }, 'POST', pair);
    for (const Origin of ['http://other.example', 'null', 'http://127.0.0.1:1', `https://${host}`]) {
      expect(await add({ Origin }), Origin).toBe(403);
    }
    expect(await statusOf('/api/export?format=tmx', { Authorization, 'Sec-Fetch-Site': 'same-site' })).toBe(403);
    expect(workspace.lastOpened.summary().examples).toBe(0);
    expect(await add({ Origin: origin, 'Sec-Fetch-Site': 'same-origin' })).toBe(201);
  });

  it('gets the frame of a preview under a policy that allows no script and no request', async () => {
    const { headers } = await ask('/document-frame', { Authorization });
    expect(headers['content-security-policy']).toBe(
      "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; " +
        "form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin",
    );
  });

  it('gets the page under a strict policy, and no file outside it', async () => {
    const { status, headers } = await ask('/', { Authorization });
    expect(status).toBe(200);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers['access-control-allow-origin']).toBeUndefined();
    expect(headers['cache-control']).toBe('no-store');
    for (const path of ['/../main/cli.js', '/..%2fmain/cli.js'])
      expect(await statusOf(path, { Authorization })).toBe(404);
  });

  it('is refused past the stated sizes before its body is sent', async () => {
    const sized = (path, type, size) =>
      ask(path, { Authorization, 'Content-Type': type, 'Content-Length': size + 1 }, 'POST');
    expect(await sized('/api/imports', 'multipart/form-data; boundary=b', MAX_UPLOAD_SIZE)).toMatchObject({
      status: 413,
      body: expect.stringContaining('8 GB'),
    });
    expect(await sized('/api/matches', 'application/json', MAX_JSON_SIZE)).toMatchObject({
      status: 413,
      body: expect.stringContaining('8 MB'),
    });
  });

  it('is refused JSON past the stated size that does not say how long it is', async () => {
    const headers = { Authorization, 'Content-Type': 'application/json', 'Transfer-Encoding': 'chunked' };
    expect(await statusOf('/api/sentence-exceptions', headers, 'PUT', '[]')).toBe(204);
    expect(await statusOf('/api/sentence-exceptions', headers, 'PUT', `[]${' '.repeat(MAX_JSON_SIZE)}`)).toBe(413);
  });

  it('is told of a malformed body', async () => {
    const post = (path, type, body) => ask(path, { Authorization, 'Content-Type': type }, 'POST', body);
    expect(await post('/api/matches', 'application/json', '{')).toMatchObject({
      status: 400,
      body: expect.stringContaining('JSON'),
    });
    const cutShort = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.tsv"\r\n\r\nYes\tOui';
    expect(await post('/api/imports', 'multipart/form-data; boundary=b', cutShort)).toMatchObject({
      status: 400,
      body: expect.stringContaining('cut short'),
    });
  });
});
