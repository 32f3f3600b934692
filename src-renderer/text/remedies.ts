/** A message for someone who has fields to fill in, and no command line: it keeps a flag's value but not its name. */
export function withoutFlags(message: string): string {
  return message
    .replace(', with "exempla restore" or in the app', '')
    .replace(/, as in --(?:encoding|columns|first-row) /, ' in the options, as in ')
    .replace(/Name one with --format:/, 'Rename it to end in one of:');
}
