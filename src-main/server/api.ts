import { Hono } from 'hono';
import { type Env, findMemory } from './context.ts';
import { activityRoutes } from './routes/activities.ts';
import { alignmentRoutes } from './routes/alignments.ts';
import { auditRoutes } from './routes/audit.ts';
import { backupRoutes } from './routes/backups.ts';
import { categoryRoutes } from './routes/categories.ts';
import { changeRoutes } from './routes/changes.ts';
import { collectionRoutes } from './routes/collections.ts';
import { evaluationRoutes } from './routes/evaluations.ts';
import { exampleRoutes } from './routes/examples.ts';
import { importRoutes } from './routes/imports.ts';
import { jobRevisionRoutes } from './routes/job-revisions.ts';
import { jobSegmentRoutes } from './routes/job-segments.ts';
import { jobTaskRoutes } from './routes/job-tasks.ts';
import { memoryRoutes } from './routes/memories.ts';
import { modelRoutes } from './routes/models.ts';
import { outsideRoutes } from './routes/outside.ts';
import { pairingRoutes } from './routes/pairings.ts';
import { preferenceRoutes } from './routes/preferences.ts';
import { qaRoutes } from './routes/qa.ts';
import { referenceRoutes } from './routes/references.ts';
import { spellingRoutes } from './routes/spelling.ts';
import { suggestionRoutes } from './routes/suggestions.ts';
import { termRoutes } from './routes/terms.ts';
import { translationJobRoutes } from './routes/translation-jobs.ts';
import { xmlRuleRoutes } from './routes/xml-rules.ts';

/**
 * All routes under `/api`. A feature is one file in `routes/` and one line here. A route's limit of size comes with
 * the way it reads its body: `valid('json', …)` or `uploadsOf`.
 */
export const api = new Hono<Env>()
  .use(findMemory)
  .route('/', alignmentRoutes)
  .route('/', auditRoutes)
  .route('/', pairingRoutes)
  .route('/', backupRoutes)
  .route('/', categoryRoutes)
  .route('/', changeRoutes)
  .route('/', collectionRoutes)
  .route('/', referenceRoutes)
  .route('/', qaRoutes)
  .route('/', spellingRoutes)
  .route('/', termRoutes)
  .route('/', evaluationRoutes)
  .route('/', exampleRoutes)
  .route('/', importRoutes)
  .route('/', activityRoutes)
  .route('/', jobRevisionRoutes)
  .route('/', jobSegmentRoutes)
  .route('/', jobTaskRoutes)
  .route('/', translationJobRoutes)
  .route('/', xmlRuleRoutes)
  .route('/', memoryRoutes)
  .route('/', modelRoutes)
  .route('/', outsideRoutes)
  .route('/', preferenceRoutes)
  .route('/', suggestionRoutes);

export type Api = typeof api;
