// What Exempla's own hosts need beyond the public API. None of it is in the package's types.

// Files on their way in and out of the server and the desktop shell.
export { withRemedy } from '../background/file-faults.ts';
export { type ScratchFolder, scratchFolder } from '../background/scratch-folder.ts';
export type { Upload } from '../background/upload.ts';
// The choices and defaults that the command line offers and checks, and the forms in which it prints links and evaluations.
export { DEFAULT_THRESHOLD } from '../engine/alignment/aligner.ts';
export { linkNotation, paperNotation } from '../engine/alignment/bitext.ts';
export { spacedWords } from '../engine/alignment/plain-text.ts';
export { parseSchedule } from '../engine/alignment/schedule.ts';
export { DIRECTIONS, SYMMETRISATIONS } from '../engine/alignment/symmetrise.ts';
export { portableName } from '../formats/file-names.ts';
export { type Kept, outputsIn } from '../memory/evaluation/systems.ts';
export { segmentTable, TABLE_FORMATS } from '../memory/evaluation/table.ts';
export { EXPORT_EXTENSIONS } from '../memory/export/export.ts';
export { Output } from '../memory/export/output.ts';
export { FORMATS } from '../memory/formats.ts';
export { IMPORT_EXTENSIONS } from '../memory/import/files.ts';
export { TUNABLE_ENGINES, USUALLY_TUNED } from '../memory/models/settings.ts';
// The app: a folder of memories, each of which gives the app's operations by subject.
export type { AppMemory, Download } from './app-memory.ts';
export { alignerFor } from './input.ts';
export { type Owner, Workspace } from './workspace.ts';
