import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const OFF_PATH = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export function findOnPath(program: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/** The browser named by `EXEMPLA_CHROMIUM`, or else the system's, or else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = [...PROGRAMS.map(findOnPath), ...OFF_PATH, chromium.executablePath()];
  return process.env.EXEMPLA_CHROMIUM ?? installed.find((path) => path && existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
