import { errorOf } from '../../src-shared/errors.ts';
import { Unreachable } from './client.ts';

/** How long the browser is given to take the file, in milliseconds. */
const HELD = 60_000;

/** In the desktop app, the shell saves downloads and says how that ended. */
export const IS_DESKTOP = navigator.userAgent.includes('Electron/');

/** Hands a reply over to be saved as a file, and gives its name. Unlike a link, it can tell why the server refused. */
export async function download(request: Promise<Pick<Response, 'ok' | 'headers' | 'blob' | 'text'>>): Promise<string> {
  const response = await request.catch((cause) => {
    throw new Unreachable(cause);
  });
  if (!response.ok) throw errorOf(JSON.parse(await response.text()));
  const link = document.createElement('a');
  link.download = decodeURIComponent(response.headers.get('Content-Disposition')?.split("''")[1] ?? '');
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), HELD);
  return link.download;
}
