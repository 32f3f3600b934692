// Makes sure that the browser tests have a browser, saying what it installs.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findChromium, findOnPath, launchOptions } from './chromium.ts';
import { usableElectron } from './electron.ts';

type Command = [program: string, ...args: string[]];

const STEP_TIMEOUT_MS = 600_000;
const PLAYWRIGHT: Command = [process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli')];
const PACKAGE_MANAGERS: Command[][] = [
  [
    ['apt-get', 'update', '-qq'],
    ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'],
  ],
  [['dnf', 'install', '-y', 'chromium']],
  [['zypper', '--non-interactive', 'install', 'chromium']],
  [['pacman', '-S', '--noconfirm', 'chromium']],
  [['apk', 'add', 'chromium']],
];

function run([program, ...args]: Command): void {
  console.error(`> ${[program, ...args].join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(program, args, { stdio: 'inherit', timeout: STEP_TIMEOUT_MS, env });
}

/** Asks for a password only where someone can type it. */
function asRoot(command: Command): Command {
  if (process.getuid?.() === 0) return command;
  return process.stdin.isTTY ? ['sudo', ...command] : ['sudo', '-n', ...command];
}

async function browserStarts(): Promise<boolean> {
  if (!findChromium()) return false;
  try {
    await (await chromium.launch(launchOptions())).close();
    return true;
  } catch (error) {
    console.error(`${findChromium()} does not start: ${error}`);
    return false;
  }
}

async function ensureChromium(): Promise<boolean> {
  if (await browserStarts()) return true;
  console.error("The tests need Chromium. Trying Playwright's download.");
  run([...PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (await browserStarts()) return true;
  const commands = PACKAGE_MANAGERS.find(([[program]]) => findOnPath(program));
  if (!commands) return false;
  console.error("Trying the system's package manager.");
  for (const command of commands) run(asRoot(command));
  return browserStarts();
}

if (usableElectron()) {
  console.error('The browser tests run in Electron.');
} else if (await ensureChromium()) {
  console.error(`The browser tests run in ${findChromium()}, on \`exempla serve\`.`);
} else {
  console.error('No browser could be installed. Install Chromium or Chrome, or name one in EXEMPLA_CHROMIUM.');
  process.exitCode = 1;
}
