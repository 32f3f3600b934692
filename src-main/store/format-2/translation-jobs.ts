import type { Database } from '../driver.ts';

export function upgradeTranslationJobs(_db: Database): void {}
