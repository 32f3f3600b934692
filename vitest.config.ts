import { defineConfig } from 'vitest/config';
import { locales } from './scripts/locale-data.ts';

/** The tests that are slow by nature. All others are unit tests. */
const INTEGRATION = [
  // They start commands, servers or threads, and some kill them.
  'test/{background,cli,library,server}/**/*.test.ts',
  'test/desktop/launch.test.ts',
  'test/errors.test.ts',
  'test/memory/{backups,corrections,faults,kills,views,workspace}.test.ts',
  'test/memory/models/{channel,giving-way,keeper,prepare,scorer}.test.ts',
  'test/workbench/two-windows.test.ts',
  // They train or tune at length.
  'test/engine/{alignment/ladder/training,decoding/tuner}.test.ts',
  'test/engine/neural/scorer.test.ts',
  'test/{quality,translation-cases}.test.ts',
  // They read whole sets of files, public or damaged.
  'test/**/public-files.test.ts',
  'test/formats/laws.test.ts',
];

export default defineConfig({
  plugins: [locales()],
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: INTEGRATION } },
      { extends: true, test: { name: 'integration', include: INTEGRATION } },
    ],
    globalSetup: ['test/support/bundle.ts'],
    setupFiles: ['test/support/seed.ts'],
    // The computer's own spelling dictionaries would change what the engines write.
    env: { DICPATH: '' },
    maxWorkers: '100%',
    // Loading the sources anew for each file takes a quarter of the run. A test restores any global that it changes.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
