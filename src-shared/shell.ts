/** What the desktop shell asks of its server: to open the memory file that the user picked, or to close and end. */
export type ShellRequest = { open: string } | 'quit';

/** What the server tells the shell: an address for the window, or why something failed. */
export type ServerNews = { show: string } | { failure: string };
