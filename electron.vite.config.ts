import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          cli: 'src-main/cli/main.ts',
          worker: 'src-main/workspace/threads/worker.ts',
        },
      },
    },
  },
});
