import type { Work } from '../background/work.ts';
import { BACKING_UP } from '../memory/backups/back-up.ts';
import { AUDITING, LISTING_FINDINGS } from '../memory/bitext/audit.ts';
import { MINING, MINING_PATHS } from '../memory/bitext/mine.ts';
import { ADOPTING, PAIRING } from '../memory/bitext/pair.ts';
import { PAIRING_FILES, PAIRING_LINES } from '../memory/bitext/pair-files.ts';
import { ALIGNING_WORDS } from '../memory/bitext/words.ts';
import { DUPLICATING, PACKING } from '../memory/copies.ts';
import { PREPARING } from '../memory/engines/prepare.ts';
import { ERASING } from '../memory/erasing.ts';
import { EVALUATING } from '../memory/evaluation/evaluate.ts';
import { SCORING } from '../memory/evaluation/scoring.ts';
import { CHANGING } from '../memory/examples/orders.ts';
import { EXPORTING, EXPORTING_FILE, EXPORTING_MODEL } from '../memory/export/download.ts';
import { IMPORTING, IMPORTING_INTO, PREVIEWING } from '../memory/import/background.ts';
import { CHANNEL_TRAINING } from '../memory/models/channel.ts';
import { ADDING_TEXT } from '../memory/models/extra-text.ts';
import { INDEXING } from '../memory/models/indexing.ts';
import { RIVAL_TRAINING } from '../memory/models/rival-keeper.ts';
import { SHELVING } from '../memory/models/shelves.ts';
import { RETRAINING, TRAINING } from '../memory/models/training.ts';
import { SCORER_TRAINING } from '../memory/scorer/training.ts';
import { ANALYSING } from '../workbench/analysis.ts';
import { OPENING_DOCUMENTS, PREVIEWING_DOCUMENTS } from '../workbench/documents.ts';
import { EXPORTING_JOB } from '../workbench/export.ts';
import { FEEDING } from '../workbench/feeding.ts';
import { LAYING_OUT } from '../workbench/layout.ts';
import { COPYING_JOB } from '../workbench/other-language.ts';
import { ADOPTING_MEMORY, UNPACKING_FILE } from '../workbench/package-files.ts';
import { PRETRANSLATING } from '../workbench/pretranslation.ts';
import { SENDING_FOR_REVIEW } from '../workbench/review/sending.ts';
import { TAKING_BACK } from '../workbench/review/taking-back.ts';
import { TRANSLATING_FILE } from '../workbench/translate-file.ts';
import { UPDATING_DOCUMENT } from '../workbench/versions/updating.ts';
import { PREVIEWING_XML } from '../workbench/xml-rules.ts';

/** All that an activity can do. The type of each kind's result is in `ActivityResults`. */
export const WORK: Work[] = [
  ADDING_TEXT,
  ADOPTING,
  ADOPTING_MEMORY,
  ALIGNING_WORDS,
  ANALYSING,
  AUDITING,
  BACKING_UP,
  CHANGING,
  CHANNEL_TRAINING,
  COPYING_JOB,
  DUPLICATING,
  ERASING,
  EVALUATING,
  EXPORTING,
  EXPORTING_FILE,
  EXPORTING_JOB,
  EXPORTING_MODEL,
  FEEDING,
  IMPORTING,
  IMPORTING_INTO,
  INDEXING,
  LAYING_OUT,
  LISTING_FINDINGS,
  MINING,
  MINING_PATHS,
  OPENING_DOCUMENTS,
  PACKING,
  PAIRING,
  PAIRING_FILES,
  PAIRING_LINES,
  PREPARING,
  PRETRANSLATING,
  PREVIEWING,
  PREVIEWING_DOCUMENTS,
  PREVIEWING_XML,
  RETRAINING,
  RIVAL_TRAINING,
  SCORER_TRAINING,
  SCORING,
  SENDING_FOR_REVIEW,
  SHELVING,
  TAKING_BACK,
  TRAINING,
  TRANSLATING_FILE,
  UNPACKING_FILE,
  UPDATING_DOCUMENT,
];
