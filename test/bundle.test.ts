import { renameSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { buildIfStale } from './support/bundle.ts';
import { temporaryFolder } from './support/folder.ts';

/** A checkout that has just been built. `rebuilds` tells whether a test run would build it again. */
function builtCheckout() {
  const { folder, file } = temporaryFolder();
  for (const name of ['src-main/engine/a.ts', 'src-renderer/b.tsx', 'package-lock.json']) file(name, 'one');
  const build = vi.fn(() => {
    rmSync(file('out'), { recursive: true, force: true });
    for (const name of ['out/main/cli.js', 'out/renderer/index.html']) file(name, '');
  });
  const rebuilds = () => {
    buildIfStale(folder, build.mockClear());
    return build.mock.calls.length > 0;
  };
  expect(rebuilds()).toBe(true);
  return { file, build, rebuilds };
}

test.each([
  ['a source is edited', ({ file }) => file('src-main/engine/a.ts', 'two')],
  ['a source is added', ({ file }) => file('src-shared/c.ts', '')],
  ['a source is renamed', ({ file }) => renameSync(file('src-renderer/b.tsx'), file('src-renderer/c.tsx'))],
  ['a library changes', ({ file }) => file('package-lock.json', 'two')],
  ['the pages are deleted', ({ file }) => rmSync(file('out/renderer'), { recursive: true })],
  ['something else has built it, perhaps from other sources', ({ build }) => build()],
])('the bundle is built again, once, when %s', (_, change) => {
  const checkout = builtCheckout();
  change(checkout);
  expect([checkout.rebuilds(), checkout.rebuilds()]).toEqual([true, false]);
});

test('the bundle is kept when tests or docs change, or a source is saved as it was', () => {
  const { file, rebuilds } = builtCheckout();
  for (const name of ['test/a.test.ts', 'docs/a.md', 'src-main/engine/a.ts']) file(name, 'one');
  expect(rebuilds()).toBe(false);
});

test('a failed build stops the run, and is tried again by the next', () => {
  const { file, build, rebuilds } = builtCheckout();
  file('src-main/engine/a.ts', 'two');
  build.mockImplementationOnce(() => {
    throw new Error('Syntax error');
  });
  expect(rebuilds).toThrow('Syntax error');
  expect(rebuilds()).toBe(true);
});
