import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import busboy from 'busboy';
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MAX_JSON_SIZE, MAX_UPLOAD_FILES, MAX_UPLOAD_SIZE, UPLOAD_TOO_LARGE } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Download, Upload } from '../library.ts';
import { portableName } from '../library.ts';

const jsonLimit = bodyLimit({
  maxSize: MAX_JSON_SIZE,
  onError() {
    throw new UserError('request-too-large', `A request can hold at most ${MAX_JSON_SIZE / 2 ** 20} MB.`, {
      megabytes: MAX_JSON_SIZE / 2 ** 20,
    });
  },
});

/** Waits for the whole of a JSON body, which the request then keeps. One that is too large is refused. */
export async function receiveJson(c: Context): Promise<void> {
  if (!c.req.bodyCache.text) await jsonLimit(c, async () => void (await c.req.text()));
}

function hasUpload({ headers }: IncomingMessage): boolean {
  return /^multipart\/form-data;.*boundary=./i.test(headers['content-type'] ?? '');
}

/**
 * Streams the files of a multipart request. Each must be read to its end before the next arrives. With `preservePath`,
 * their names keep the folders that the sender gave them.
 */
export async function* uploadsOf(request: IncomingMessage, preservePath = false): AsyncGenerator<Upload> {
  if (!hasUpload(request)) throw new UserError('invalid', 'Send the files as multipart/form-data.');
  const size = request.headers['content-length'];
  if (size === undefined) throw new UserError('length-required', 'An upload must state its Content-Length.');
  if (Number(size) > MAX_UPLOAD_SIZE)
    throw new UserError('request-too-large', UPLOAD_TOO_LARGE, { limit: MAX_UPLOAD_SIZE });

  const parser = busboy({ headers: request.headers, defParamCharset: 'utf8', preservePath, limits: { fields: 0 } });
  // A fault reaches the reader through the loop below or through the file in hand, but only while there is a reader.
  parser.on('error', () => {}).on('file', (_field, bytes) => bytes.on('error', () => {}));
  const files = on(parser, 'file', { close: ['close'] }) as AsyncIterable<[string, Readable, busboy.FileInfo]>;
  request.on('error', (error) => parser.destroy(error)).pipe(parser);
  let count = 0;
  for await (const [, bytes, { filename = 'upload' }] of blamingSender(files)) {
    if (++count > MAX_UPLOAD_FILES)
      throw new UserError('too-large', `An upload can hold at most ${MAX_UPLOAD_FILES} files.`, {
        limit: MAX_UPLOAD_FILES,
      });
    yield { name: filename, bytes: blamingSender(bytes) };
  }
  if (count === 0) throw new UserError('empty', 'The upload holds no file.');
}

/** For a route whose upload may be left out. */
export function anyUploadsOf(request: IncomingMessage): AsyncGenerator<Upload> | undefined {
  return hasUpload(request) ? uploadsOf(request) : undefined;
}

async function* blamingSender<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (cause) {
    throw new UserError('interrupted', 'The upload was cut short or is malformed. Send it again.', { cause });
  }
}

/** A reply that a browser saves under this name, less the characters that a file's name cannot hold. */
export function asDownload(c: Context, { name, bytes }: Download): Response {
  const encoded = encodeURIComponent(portableName(name)).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  const body = typeof bytes === 'string' ? bytes : (Readable.toWeb(bytes) as ReadableStream);
  return c.body(body, 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  });
}
