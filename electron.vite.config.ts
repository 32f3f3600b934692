import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { locales } from './scripts/locale-data.ts';

export default defineConfig({
  main: {
    plugins: [locales()],
    build: {
      // What is not under `dependencies` is bundled, which halves the time that a command or a thread takes to start.
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        // All hosts import library.ts. Each must load only what it takes from there.
        treeshake: { moduleSideEffects: (id) => !id.includes('src-main') },
        input: {
          cli: 'src-main/cli/main.ts',
          desktop: 'src-main/desktop/main.ts',
          // The query makes this a module of its own. Whatever imports an entry would load all that the entry exports.
          library: `${resolve('src-main/library.ts')}?package`,
          server: 'src-main/server/main.ts',
          worker: 'src-main/worker/main.ts',
        },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [react()],
    build: {
      minify: true,
      // The notices of the libraries and the font that are bundled into the pages.
      license: { fileName: 'licenses.md' },
      // The security policy allows no data: address, and the pages never cross a network.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: 'src-renderer/index.html', checks: { moduleLevelDirective: false } },
    },
  },
});
