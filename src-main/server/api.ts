import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { MAX_JSON_SIZE } from '../../src-shared/api/protocol.ts';
import type { Env } from './context.ts';
import { sameMemoryOnly } from './memory-key.ts';
import { alignmentRoutes } from './routes/alignments.ts';
import { backupRoutes } from './routes/backups.ts';
import { categoryRoutes } from './routes/categories.ts';
import { changeRoutes } from './routes/changes.ts';
import { collectionRoutes } from './routes/collections.ts';
import { dictionaryRoutes } from './routes/dictionary.ts';
import { evaluationRoutes } from './routes/evaluations.ts';
import { exampleRoutes } from './routes/examples.ts';
import { fileRoutes } from './routes/files.ts';
import { jobSegmentRoutes } from './routes/job-segments.ts';
import { jobRoutes } from './routes/jobs.ts';
import { memoryRoutes } from './routes/memories.ts';
import { modelRoutes } from './routes/models.ts';
import { preferenceRoutes } from './routes/preferences.ts';
import { suggestionRoutes } from './routes/suggestions.ts';
import { translationJobRoutes } from './routes/translation-jobs.ts';

const UPLOADS = [
  '/api/imports',
  '/api/evaluations',
  '/api/tuning',
  '/api/extra-texts',
  '/api/translation-jobs',
  '/api/translation-jobs/:id/documents',
];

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
  .route('/', backupRoutes)
  .route('/', categoryRoutes)
  .route('/', changeRoutes)
  .route('/', collectionRoutes)
  .route('/', dictionaryRoutes)
  .route('/', evaluationRoutes)
  .route('/', exampleRoutes)
  .route('/', fileRoutes)
  .route('/', jobRoutes)
  .route('/', jobSegmentRoutes)
  .route('/', translationJobRoutes)
  .route('/', memoryRoutes)
  .route('/', modelRoutes)
  .route('/', preferenceRoutes)
  .route('/', suggestionRoutes);

export type Api = typeof api;
