/** Made on schedule, at the user's word, or of the state that a restored backup replaced. */
export const BACKUP_KINDS = ['automatic', 'manual', 'replaced'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export const BACKUP_LABELS: Record<BackupKind, string> = {
  automatic: 'Automatic',
  manual: 'By hand',
  replaced: 'Before a restore',
};

export interface Backup {
  /** Of its file, in the memory's backups folder. */
  name: string;
  /** When the memory was in this state, in milliseconds since 1970, UTC. */
  at: number;
  kind: BackupKind;
  /** Absent if the memory could not be read. */
  examples?: number;
  /** In bytes. */
  size: number;
  /** Set in a list of backups, if it has text that has been erased from the memory since. */
  holdsErased?: boolean;
}

/** Whose backups are meant: the open memory's, or those of the last one that would not open. */
export const BACKUP_OWNERS = ['open', 'unopened'] as const;
export type BackupOwner = (typeof BACKUP_OWNERS)[number];

/** A memory that would not open, and has backups. */
export interface UnopenedMemory {
  name: string;
  error: string;
}

export interface BackupList {
  /** The memory's name. */
  memory: string;
  /** Where the backups lie on the disk. */
  folder: string;
  backups: Backup[];
}
