/** Gives what an engine would add to the typed start of one segment's translation. */
export type Complete = (typed: string) => string;

/** As in the editor, a plain apostrophe or space follows a completion that has a curly or no-break one. */
function asTyped(text: string): string {
  return text.replace(/[’ʼ]/g, "'").replace(/[\u00a0\u202f]/g, ' ');
}

/**
 * The keys pressed to write `reference`. One key types a character, accepts a completion's next word (up to a space),
 * or accepts all of it. The typist accepts only what is right, and so never deletes.
 */
export function keystrokes(reference: string, complete: Complete): number {
  const wanted = asTyped(reference);
  let offered = '';
  let keys = 0;
  for (let typed = 0; typed < wanted.length; keys++) {
    if (offered.length <= typed || !offered.startsWith(wanted.slice(0, typed)))
      offered = wanted.slice(0, typed) + asTyped(complete(reference.slice(0, typed)));
    const rest = offered.slice(typed);
    const [word] = /^\s*\S*/.exec(rest) as string[];
    typed += [rest, word].find((text) => text !== '' && wanted.startsWith(text, typed))?.length ?? 1;
  }
  return keys;
}
