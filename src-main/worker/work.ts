import type { Work } from '../background/work.ts';
import { BACKING_UP } from '../memory/backups/back-up.ts';
import { AUDITING } from '../memory/bitext/audit.ts';
import { MINING } from '../memory/bitext/mine.ts';
import { ADOPTING, PAIRING } from '../memory/bitext/pair.ts';
import { ERASING } from '../memory/erasing.ts';
import { EVALUATING } from '../memory/evaluation/evaluate.ts';
import { CHANGING } from '../memory/examples/orders.ts';
import { EXPORTING } from '../memory/export/download.ts';
import { IMPORTING, PREVIEWING } from '../memory/import/background.ts';
import { CHANNEL_TRAINING } from '../memory/models/channel.ts';
import { ADDING_TEXT } from '../memory/models/extra-text.ts';
import { INDEXING } from '../memory/models/indexing.ts';
import { RIVAL_TRAINING } from '../memory/models/rival-keeper.ts';
import { TRAINING } from '../memory/models/training.ts';
import { ANALYSING } from '../workbench/analysis.ts';
import { OPENING_DOCUMENTS, PREVIEWING_DOCUMENTS } from '../workbench/documents.ts';
import { EXPORTING_JOB } from '../workbench/export.ts';
import { PRETRANSLATING } from '../workbench/pretranslation.ts';

/** All that an activity can do. The type of each kind's result is in `ActivityResults`. */
export const WORK: Work[] = [
  ADDING_TEXT,
  ADOPTING,
  ANALYSING,
  AUDITING,
  BACKING_UP,
  CHANGING,
  CHANNEL_TRAINING,
  ERASING,
  EVALUATING,
  EXPORTING,
  EXPORTING_JOB,
  IMPORTING,
  INDEXING,
  MINING,
  OPENING_DOCUMENTS,
  PAIRING,
  PRETRANSLATING,
  PREVIEWING,
  PREVIEWING_DOCUMENTS,
  RIVAL_TRAINING,
  TRAINING,
];
