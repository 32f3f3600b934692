/** What the desktop shell asks of its server: to open the memory file that the user picked, or to close and end. */
export type ShellRequest = { open: string } | 'quit';

/** What the server tells the shell: the address of the memory that it has just opened, or why something failed. */
export type ServerNews = { show: string } | { failure: string };

/** The event by which the shell tells its page how a download ended. A browser tells a page nothing. */
export const DOWNLOAD_EVENT = 'exempla-download';

/** `isSaved` is false if the user cancelled. The shell shows failures itself. */
export interface DownloadNews {
  name: string;
  isSaved: boolean;
}
