import type { Database } from '../driver.ts';
import { upgradeCues } from './cues.ts';
import { upgradeDictionaries } from './dictionaries.ts';
import { upgradeEvaluations } from './evaluations.ts';
import { upgradeHandwork } from './handwork.ts';
import { upgradeHistory } from './history.ts';
import { upgradeLinks } from './links.ts';
import { upgradeMemory } from './memory.ts';
import { upgradePackages } from './packages.ts';
import { upgradeQuarantine } from './quarantine.ts';
import { upgradeRevising } from './revising.ts';
import { upgradeTermDetails } from './term-details.ts';
import { upgradeTranslationJobs } from './translation-jobs.ts';
import { upgradeTuning } from './tuning.ts';
import { upgradeXmlRules } from './xml-rules.ts';

/** Turns a memory of format version 1 into one of version 2. */
export function upgradeToFormat2(db: Database): void {
  upgradeMemory(db);
  upgradeLinks(db);
  upgradeEvaluations(db);
  upgradeHistory(db);
  upgradeQuarantine(db);
  upgradeTranslationJobs(db);
  upgradePackages(db);
  upgradeHandwork(db);
  upgradeXmlRules(db);
  upgradeCues(db);
  upgradeTermDetails(db);
  upgradeRevising(db);
  upgradeDictionaries(db);
  upgradeTuning(db);
}
