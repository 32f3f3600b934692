import type * as Electron from 'electron';
import { openWindow } from './window.ts';

/** The app's windows. Each shows the memory, the job and the screen that its address names. */
export class Windows {
  /** The last focused first. */
  private windows: Electron.BrowserWindow[] = [];
  /** The running server's address, with its token. */
  private server?: URL;

  constructor(private readonly electron: typeof Electron) {}

  /** The window that has the focus, or had it last: a file is often opened while another program is in front. */
  get front(): Electron.BrowserWindow | undefined {
    return this.living[0];
  }

  /** Opens the first window on a server, or takes every window to the server that replaces it. */
  connect(address: string): void {
    const isFirst = !this.server;
    this.server = new URL(address);
    if (isFirst) this.add(address);
    else for (const window of this.living) load(window, this.addressLike(window.webContents.getURL()));
  }

  /** Leaves the other windows as they are. */
  show(address: string): void {
    if (this.front) load(this.front, address);
  }

  /** Opens another window on what the front one shows. */
  duplicate(): void {
    if (this.front) this.add(this.addressLike(this.front.webContents.getURL()));
  }

  private get living(): Electron.BrowserWindow[] {
    return this.windows.filter((window) => !window.isDestroyed());
  }

  private add(address: string): void {
    const window = openWindow(this.electron, this.front?.getBounds(), (url) => {
      if (url.startsWith(`${this.server?.origin}/`)) this.add(this.addressLike(url));
    });
    const bringForward = (): void => {
      this.windows = [window, ...this.living.filter((other) => other !== window)];
    };
    window.on('focus', bringForward);
    bringForward();
    load(window, address);
  }

  /** The server's address with the memory and the screen of `page`, which is empty in a window that has loaded nothing. */
  private addressLike(page: string): string {
    const address = new URL(this.server ?? page);
    const { searchParams, hash } = new URL(page, address);
    for (const name of ['memory', 'job']) {
      const value = searchParams.get(name);
      if (value) address.searchParams.set(name, value);
    }
    address.hash = hash;
    return address.href;
  }
}

function load(window: Electron.BrowserWindow, address: string): void {
  // A load that a newer one overtakes is rejected, and that is no fault.
  window.loadURL(address).catch(() => {});
}
