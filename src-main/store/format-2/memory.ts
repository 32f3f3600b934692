import type { Database } from '../driver.ts';

export function upgradeMemory(_db: Database): void {}
