// The entry of the desktop app's server process. Its one argument, if any, is the memory to open.
import { Workspace } from '../library.ts';
import { type ShellPort, serveShell } from './shell-host.ts';

const { parentPort } = process as unknown as { parentPort: ShellPort };

// A utility process only warns of an unhandled rejection, so the exit is explicit.
serveShell(new Workspace(process.env.EXEMPLA_DIR), parentPort, process.argv[2]).then(
  () => process.exit(0),
  (error: Error) => {
    parentPort.postMessage({ failure: error.message });
    process.exit(1);
  },
);
