import type { Database } from '../driver.ts';

export function upgradeHistory(_db: Database): void {}
