import type { Backup } from '../../../src-shared/backups.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const WEEK = 7 * DAY;

/** In bytes. Past it, a memory is copied less often and fewer copies are kept. */
const LARGE = 250 * 2 ** 20;

/** For each span of time, of how many of the latest spans that have backups the last one is kept. */
const USUAL = {
  interval: HOUR,
  spans: [
    [1, 3],
    [DAY, 7],
    [WEEK, 4],
  ],
};
const SPARING = {
  interval: 4 * HOUR,
  spans: [
    [DAY, 2],
    [WEEK, 2],
  ],
};

/** So that trying one backup after another cannot lose the state that came before them all. */
const REPLACED_KEPT_FOR = 30 * DAY;

/** Whether a memory of `size` bytes that was last written at `changedAt` is due for a backup. */
export function isDue(
  backups: Backup[],
  { size, changedAt }: { size: number; changedAt: number },
  now: number,
): boolean {
  // One from the future was made under a wrong clock, and must not hold the others off.
  const last = backups.find(({ kind, at }) => kind !== 'replaced' && at <= now);
  return !last || (changedAt > last.at && now - last.at >= (size > LARGE ? SPARING : USUAL).interval);
}

/** Of backups that come newest first, those to delete. Any that the user asked for stay. */
export function expired(backups: Backup[], now: number): Backup[] {
  const automatic = backups.filter(({ kind, at }) => kind === 'automatic' && at <= now);
  const kept = new Set<Backup>();
  for (const [span, count] of (automatic[0]?.size > LARGE ? SPARING : USUAL).spans) {
    const spanOf = (backup?: Backup): number | undefined => backup && Math.floor(backup.at / span);
    const lasts = automatic.filter((backup, rank) => spanOf(backup) !== spanOf(automatic[rank - 1]));
    for (const backup of lasts.slice(0, count)) kept.add(backup);
  }
  const replaced = backups.filter(({ kind }) => kind === 'replaced').slice(1);
  return [
    ...automatic.filter((backup) => !kept.has(backup)),
    ...replaced.filter(({ at }) => now - at > REPLACED_KEPT_FOR),
  ];
}
