import { barredForms } from '../../text/messages/blocks.ts';
import { parseFault } from '../../text/messages/faults.ts';
import { countsIn, Message, numbersOf, stepsOf } from '../../text/messages/forms.ts';
import { allNodes, hasChoice, isChoice, parseIcu } from '../../text/messages/icu.ts';
import { readMarkup } from '../../text/messages/markup.ts';
import { type CheckedText, type Fault, quoted, type Subject } from './check.ts';

/** Whether a message still is one: it parses, and has the source's choices, its count and the forms of its language. */
export function* checkSyntax(subject: Subject): Generator<Fault> {
  const { source, target, languages, key } = subject;
  const steps = stepsOf(key);
  const fault = parseFault(source, target, steps);
  if (fault) yield { name: 'parse', message: `The message does not parse: ${fault}.` };
  else if (hasChoice(source.text)) yield* checkChoices(subject);

  const [given, written] = [source, target].map(({ text }) =>
    countsIn(text, steps).map((start) => ({ start, end: start + 1 })),
  );
  // A form for one number alone may spell it out.
  if (given.length > 0 && written.length === 0 && numbersOf(steps[steps.length - 1], languages.target).length !== 1)
    yield { name: 'count', message: 'The count, #, is missing.', source: given };

  if (barredForms(source.text).length > 0 && !target.text.includes('|'))
    yield { name: 'bar', message: 'The bar between the plural forms, |, is missing.' };
  const [pairs, kept] = [source, target].map(pairedMarkup);
  const has = (text: string): boolean => source.text.split(text).length === target.text.split(text).length;
  for (const code of new Set(pairs))
    if (!kept.includes(code) && (code.startsWith('</') ? has(code) : true))
      yield { name: `markup ${code}`, message: `The markup that ends in ${quoted(code)} is broken.` };
}

/** How each pair of markup in the text ends. */
function pairedMarkup({ text }: CheckedText): string[] {
  return readMarkup({ text, tags: [] }).segment.tags.flatMap(({ kind, code }) => (kind === 'close' ? code : []));
}

/** For a message that is offered whole. */
function* checkChoices({ source, target, languages }: Subject): Generator<Fault> {
  const [given, written] = [source, target].map((side) => {
    const parsed = parseIcu(side);
    return typeof parsed === 'string' ? undefined : allNodes(parsed.nodes);
  });
  if (!given || !written) return;
  const [names, used] = [given, written].map((nodes) => new Set(nodes.flatMap(({ name }) => name ?? [])));
  for (const name of names)
    if (!used.has(name)) yield { name: `missing ${name}`, message: `The argument ${quoted(name)} is missing.` };
  for (const name of used)
    if (!names.has(name))
      yield { name: `extra ${name}`, message: `The argument ${quoted(name)} is not in the source.` };

  const message = Message.read(source, languages);
  for (const { steps } of typeof message === 'string' ? [] : message.forms)
    for (const { name, type, selector } of steps) {
      const twins = written.filter(isChoice).filter((choice) => choice.name === name && choice.type === type);
      if (twins.length > 0 && !twins.some(({ branches }) => branches.has(selector)))
        yield { name: `branch ${name} ${selector}`, message: `${quoted(name)} has no branch ${quoted(selector)}.` };
    }
}
