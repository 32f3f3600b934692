import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { MAX_JSON_SIZE } from '../../src-shared/api/protocol.ts';
import type { Env } from './context.ts';
import { sameMemoryOnly } from './memory-key.ts';
import { activityRoutes } from './routes/activities.ts';
import { alignmentRoutes } from './routes/alignments.ts';
import { auditRoutes } from './routes/audit.ts';
import { backupRoutes } from './routes/backups.ts';
import { categoryRoutes } from './routes/categories.ts';
import { changeRoutes } from './routes/changes.ts';
import { collectionRoutes } from './routes/collections.ts';
import { concordanceRoutes } from './routes/concordance.ts';
import { dictionaryRoutes } from './routes/dictionary.ts';
import { evaluationRoutes } from './routes/evaluations.ts';
import { exampleRoutes } from './routes/examples.ts';
import { fileRoutes } from './routes/files.ts';
import { importRoutes } from './routes/imports.ts';
import { jobSegmentRoutes } from './routes/job-segments.ts';
import { jobTaskRoutes } from './routes/job-tasks.ts';
import { memoryRoutes } from './routes/memories.ts';
import { miningRoutes } from './routes/mining.ts';
import { modelRoutes } from './routes/models.ts';
import { pairingRoutes } from './routes/pairings.ts';
import { preferenceRoutes } from './routes/preferences.ts';
import { qaRoutes } from './routes/qa.ts';
import { spellingRoutes } from './routes/spelling.ts';
import { suggestionRoutes } from './routes/suggestions.ts';
import { termRoutes } from './routes/terms.ts';
import { translationJobRoutes } from './routes/translation-jobs.ts';

const UPLOADS = [
  '/api/imports',
  '/api/imports/preview',
  '/api/evaluations',
  '/api/tuning',
  '/api/pairings',
  '/api/mining',
  '/api/extra-texts',
  '/api/spelling/dictionaries',
  '/api/translation-jobs',
  '/api/translation-jobs/:id/documents',
];

import { toolRoutes } from './routes/tools.ts';

/** For every route but those that stream an upload. */
const jsonLimit = bodyLimit({
  maxSize: MAX_JSON_SIZE,
  onError() {
    throw new HTTPException(413, { message: `A request can hold at most ${MAX_JSON_SIZE / 2 ** 20} MB.` });
  },
});

/** All routes under `/api`. A feature is one file in `routes/` and one line here. */
export const api = new Hono<Env>()
  .use(except(UPLOADS, jsonLimit), sameMemoryOnly)
  .route('/', alignmentRoutes)
  .route('/', auditRoutes)
  .route('/', pairingRoutes)
  .route('/', miningRoutes)
  .route('/', backupRoutes)
  .route('/', categoryRoutes)
  .route('/', changeRoutes)
  .route('/', collectionRoutes)
  .route('/', concordanceRoutes)
  .route('/', qaRoutes)
  .route('/', spellingRoutes)
  .route('/', termRoutes)
  .route('/', dictionaryRoutes)
  .route('/', evaluationRoutes)
  .route('/', exampleRoutes)
  .route('/', fileRoutes)
  .route('/', importRoutes)
  .route('/', activityRoutes)
  .route('/', jobSegmentRoutes)
  .route('/', jobTaskRoutes)
  .route('/', translationJobRoutes)
  .route('/', memoryRoutes)
  .route('/', modelRoutes)
  .route('/', preferenceRoutes)
  .route('/', suggestionRoutes)
  .route('/', toolRoutes);

export type Api = typeof api;
