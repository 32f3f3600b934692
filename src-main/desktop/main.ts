import { fileURLToPath } from 'node:url';
import * as electron from 'electron';
import { runShell } from './shell.ts';

runShell(electron, {
  serverPath: fileURLToPath(new URL('./server.js', import.meta.url)),
  args: process.argv,
  platform: process.platform,
});
