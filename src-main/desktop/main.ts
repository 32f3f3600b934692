import { fileURLToPath } from 'node:url';
import * as electron from 'electron';
import { outsideArchive } from './paths.ts';
import { runShell } from './shell.ts';

runShell(electron, {
  serverPath: outsideArchive(fileURLToPath(new URL('./server.js', import.meta.url))),
  args: process.argv,
  platform: process.platform,
});
