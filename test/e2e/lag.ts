import type { Page } from '@playwright/test';

/** Keeps requests to a route from the server, until the function that it gives is called. */
export async function holding(app: Page, url: string, options?: { times: number }) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await app.route(url, (route) => released.then(() => route.fallback()), options);
  return release;
}

/** Does something while the next request to a route is kept from the server. */
export async function whileHeld(app: Page, url: string, act: () => Promise<void>) {
  const release = await holding(app, url, { times: 1 });
  const sent = app.waitForRequest(url);
  await act();
  await sent;
  release();
}

/** With EXEMPLA_LAG_MS set, each reply of the server reaches the page up to that much later, and so in any order. */
export async function lagReplies(app: Page) {
  const most = Number(process.env.EXEMPLA_LAG_MS ?? 0);
  if (!most) return;
  const install = (ms: number) => {
    const send = window.fetch;
    window.fetch = (...request) =>
      send(...request).finally(() => new Promise((resolve) => setTimeout(resolve, ms * Math.random() ** 2)));
  };
  await app.addInitScript(install, most);
  await app.evaluate(install, most);
}
