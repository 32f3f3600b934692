/**
 * Where a command's keys work: only in the `target`, anywhere in the `job` but in its other text fields, or
 * `everywhere` on the screen.
 */
export type Scope = 'target' | 'job' | 'everywhere';

export interface CommandInfo {
  label: string;
  keys: string[];
  scope: Scope;
}

function command(scope: Scope, label: string, ...keys: string[]): CommandInfo {
  return { scope, label, keys };
}

export const SUGGESTION_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

const INSERTIONS = Object.fromEntries(
  SUGGESTION_NUMBERS.map((n) => [`insertSuggestion${n}`, command('job', `Insert suggestion ${n}`, `Mod+${n}`)]),
) as Record<`insertSuggestion${(typeof SUGGESTION_NUMBERS)[number]}`, CommandInfo>;

/** The editor's commands with their default keys, in the order of the palette. The names are kept in the preferences. */
export const COMMANDS = {
  confirm: command('job', 'Confirm and go to the next unconfirmed segment', 'Mod+Enter'),
  confirmAndStep: command('job', 'Confirm and go to the next segment', 'Mod+Shift+Enter'),
  review: command('job', 'Mark as reviewed and go to the next segment', 'Alt+Shift+Enter'),
  unconfirm: command('job', 'Set back to draft'),
  next: command('job', 'Next segment', 'Alt+ArrowDown'),
  previous: command('job', 'Previous segment', 'Alt+ArrowUp'),
  nextUnconfirmed: command('job', 'Next unconfirmed segment', 'Mod+U'),
  first: command('job', 'First segment', 'Mod+Home'),
  last: command('job', 'Last segment', 'Mod+End'),
  pageDown: command('target', 'Ten segments down', 'PageDown'),
  pageUp: command('target', 'Ten segments up', 'PageUp'),
  goTo: command('everywhere', 'Go to segment…', 'Mod+G'),

  copySource: command('job', 'Copy source to target', 'Mod+Insert', 'Mod+Shift+S'),
  clearTarget: command('job', 'Clear the target', 'Mod+Shift+X'),
  nextTag: command('job', 'Insert the next missing tag', 'Mod+,', 'F9'),
  changeCase: command('target', 'Change case', 'Shift+F3'),
  lineBreak: command('target', 'Insert a line break', 'Shift+Enter'),
  noBreakSpace: command('target', 'Insert a no-break space', 'Mod+Shift+Space'),
  acceptWord: command('target', 'Accept the next word of the completion', 'Tab'),
  acceptAll: command('target', 'Accept the whole completion', 'Alt+Enter'),
  dismissCompletion: command('target', 'Dismiss the completion', 'Escape'),
  togglePrediction: command('everywhere', 'Switch predictive typing on or off'),
  toggleOrigins: command('everywhere', 'Show or hide the origins of suggestions'),
  chooseEngines: command('everywhere', 'Choose the engines and their order…'),
  undo: command('job', 'Undo', 'Mod+Z'),
  redo: command('job', 'Redo', 'Mod+Y', 'Mod+Shift+Z'),

  lock: command('job', 'Lock or unlock the segment', 'Mod+L'),
  note: command('job', 'Write a note…', 'Mod+M'),
  correctSource: command('job', 'Correct a typo in the source…', 'Alt+F2'),
  split: command('job', 'Split the segment…', 'Mod+Shift+J'),
  join: command('job', 'Join with the next segment', 'Mod+J'),

  find: command('everywhere', 'Find', 'Mod+F'),
  replace: command('everywhere', 'Replace', 'Mod+H', 'Mod+Shift+H'),
  filter: command('everywhere', 'Filter the segments', 'Mod+Shift+F'),
  showAll: command('everywhere', 'Show all segments'),

  focusSuggestions: command('everywhere', 'Move between the target and the suggestions', 'F6'),
  focusSource: command('everywhere', 'Select words of the source', 'Shift+F6'),
  preview: command('everywhere', 'Show or hide the preview of the document', 'Mod+Shift+D'),
  concordance: command('everywhere', 'Concordance', 'Mod+K', 'F3'),
  addTerm: command('job', 'Add a term…', 'Mod+Shift+G'),
  insertTerm: command('job', 'Insert the next term', 'Mod+I'),
  spelling: command('job', 'Correct the next misspelt word', 'F7'),
  dictionaries: command('everywhere', 'Spelling dictionaries and your words…'),
  dismissWarning: command('job', 'Dismiss the segment’s first QA warning', 'Shift+F8'),
  fixWarnings: command('job', 'Fix the segment’s spaces and doubled words', 'Mod+.'),
  runQa: command('everywhere', 'Run QA on the whole job', 'F8'),
  qaPatterns: command('everywhere', 'Your QA patterns…'),

  analyse: command('everywhere', 'Analyse the job…'),
  pretranslate: command('everywhere', 'Pre-translate…'),
  settings: command('everywhere', 'Job settings…'),
  export: command('everywhere', 'Export the translation…', 'Mod+Shift+E'),
  sendForReview: command('everywhere', 'Export for review…'),
  takeBackReview: command('everywhere', 'Take back a review…'),
  updateDocument: command('everywhere', 'Update document…'),
  showChanges: command('everywhere', 'Show what is new or changed in this version'),
  analyseChanges: command('everywhere', 'Quote for what is new or changed…'),
  insertEarlier: command('job', 'Insert the translation from the earlier version', 'Mod+Shift+O'),
  close: command('everywhere', 'Back to all jobs'),
  editKeys: command('everywhere', 'Keyboard shortcuts…'),
  palette: command('everywhere', 'Show all commands', 'Mod+Shift+P', 'F1'),
  ...INSERTIONS,
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];
