import { defineConfig } from 'vitest/config';

/** Tests that start commands or servers, kill or fail things, or run over whole data sets. All others are unit tests. */
const INTEGRATION = [
  'test/{cli,library,server}/**/*.test.ts',
  'test/background/scratch-folder.test.ts',
  'test/memory/{backups,faults,kills,workspace}.test.ts',
  'test/memory/models/{channel,keeper,prepare}.test.ts',
  'test/**/public-files.test.ts',
  'test/{quality,translation-cases}.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: INTEGRATION } },
      { extends: true, test: { name: 'integration', include: INTEGRATION } },
    ],
    globalSetup: ['test/support/bundle.ts'],
    setupFiles: ['test/support/seed.ts'],
    maxWorkers: '100%',
    // Loading the sources anew for each file takes a quarter of the run. A test restores any global that it changes.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
