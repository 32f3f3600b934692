// The package's export, and the one door through which the command line, the server and the desktop shell come in.
/// <reference lib="es2022" preserve="true" />

export type { FaultKind } from '../src-shared/audit.ts';
export type { Backup } from '../src-shared/backups.ts';
export { type ErrorCode, type ErrorValues, type Failure, UserError } from '../src-shared/errors.ts';
export type { Evaluation, MetricName, TestSegment } from '../src-shared/evaluation.ts';
export type { ImportReport, Remark } from '../src-shared/import.ts';
export type * from '../src-shared/library.ts';
export type { Example, LanguagePair, NewTerm, Term } from '../src-shared/memory.ts';
export type { AlignmentModel, ModelFile } from '../src-shared/models.ts';
export type { Progress } from '../src-shared/progress.ts';
export type { Reference, ReferenceChange } from '../src-shared/references.ts';
export type { Segment, Tag } from '../src-shared/segment.ts';
export type { EngineName, Link, Match, Span, Suggestion } from '../src-shared/suggestion.ts';
/** @internal */
export * from './library/hosts.ts';
export { createMemory, type Memory, openMemory } from './library/memory.ts';
export * from './library/standalone.ts';
