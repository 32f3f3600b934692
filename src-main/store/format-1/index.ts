import { CURATION_TABLES } from './curation.ts';
import { DISMISSAL_TABLES } from './dismissals.ts';
import { EXAMPLE_TABLES } from './examples.ts';
import { MEMORY_TABLES } from './memory.ts';
import { MODEL_TABLES } from './models.ts';
import { TERM_TABLES } from './terms.ts';
import { TRANSLATION_JOB_TABLES } from './translation-jobs.ts';

/** Makes a memory of format version 1. */
export const FORMAT_1 = [
  MEMORY_TABLES,
  EXAMPLE_TABLES,
  TERM_TABLES,
  MODEL_TABLES,
  TRANSLATION_JOB_TABLES,
  DISMISSAL_TABLES,
  CURATION_TABLES,
].join('');
