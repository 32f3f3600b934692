import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    maxWorkers: '100%',
    // Loading the sources anew for each file takes a quarter of the run. A test restores any global that it changes.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
