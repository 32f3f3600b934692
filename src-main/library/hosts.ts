// What Exempla's own hosts need beyond the public API. None of it is in the package's types.

// For the command line's flags and help, and for what it prints.
export { withRemedy } from '../background/file-faults.ts';
export { DEFAULT_THRESHOLD } from '../engine/alignment/aligner.ts';
export { linkNotation, paperNotation } from '../engine/alignment/bitext.ts';
export { spacedWords } from '../engine/alignment/plain-text.ts';
export { parseSchedule } from '../engine/alignment/schedule.ts';
export { DIRECTIONS, SYMMETRISATIONS } from '../engine/alignment/symmetrise.ts';
export { segmentTable, TABLE_FORMATS } from '../memory/evaluation/table.ts';
export { EXPORT_EXTENSIONS } from '../memory/export/export.ts';
export { Output } from '../memory/export/output.ts';
export { IMPORT_EXTENSIONS } from '../memory/import/files.ts';
export { TUNABLE_ENGINES, USUALLY_TUNED } from '../memory/models/settings.ts';
export { Workspace } from '../memory/workspace.ts';
export { alignerFor } from './input.ts';
