import type { BackupKind } from '../../../src-shared/backups.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { Activities } from '../../background/activities.ts';
import { hasMoved, type Place } from '../../store/place.ts';
import { BACKING_UP, footprintOf } from './back-up.ts';
import { BackupFolder } from './folder.ts';
import { isDue } from './rotation.ts';

/** In milliseconds. The first look comes this long after opening too, which keeps the disk free for the models. */
const REVIEW_INTERVAL = 60_000;

/** How long no backup is started after one was cancelled or has failed, in milliseconds. */
const RETRY_AFTER = 3_600_000;

/** Backs up an open memory in the background whenever it is due. */
export class BackupKeeper {
  private pausedUntil = 0;
  private readonly timer = setInterval(() => this.review(), REVIEW_INTERVAL).unref();

  constructor(
    private readonly memory: { id: string; place: Place },
    private readonly activities: Activities,
  ) {}

  start(kind: BackupKind): Activity {
    const automatic = kind === 'automatic';
    const activity = this.activities.start({
      work: BACKING_UP,
      title: 'Backing up',
      input: kind,
      automatic,
    });
    this.pausedUntil = Infinity;
    void this.activities.ended(activity.id).then(({ state }) => {
      this.pausedUntil = state === 'done' ? 0 : Date.now() + RETRY_AFTER;
    });
    return activity;
  }

  /** Leaves its activity to the activity list. */
  close(): void {
    clearInterval(this.timer);
  }

  private review(): void {
    if (Date.now() >= this.pausedUntil && this.isDue()) this.start('automatic');
  }

  private isDue(): boolean {
    try {
      const { id, place } = this.memory;
      return !hasMoved(place) && isDue(new BackupFolder(place.path, id).list(), footprintOf(place.path), Date.now());
    } catch {
      // The activity will meet the same fault of the disk, and has someone to tell.
      return true;
    }
  }
}
