import { ENGINE_NAMES, type EngineName } from '../../src-shared/suggestion.ts';

/** In the order of their columns. */
export const ENGINES = {
  tm: { label: 'Memory', summary: 'The nearest stored translation, unedited' },
  ebmt: { label: 'EBMT', summary: 'Fragments of your examples, recombined' },
  smt: { label: 'SMT', summary: 'Phrase-based statistics' },
  hiero: { label: 'Hiero', summary: 'A grammar of phrases with gaps' },
  channel: { label: 'Channel', summary: 'Word by word, as IBM did in 1993' },
  best: { label: 'Best', summary: 'Examples and statistics in one search' },
};

export const OFFERED_ENGINES: EngineName[] = inColumnOrder(ENGINE_NAMES);

/** The engines among `names`. */
export function inColumnOrder(names: readonly unknown[]): EngineName[] {
  const order = Object.keys(ENGINES);
  return ENGINE_NAMES.filter((name) => names.includes(name)).sort((a, b) => order.indexOf(a) - order.indexOf(b));
}

export function isEngine(name: string): name is EngineName {
  return Object.hasOwn(ENGINES, name);
}

/** Another system goes by its own name. */
export function engineLabel(name: string): string {
  return isEngine(name) ? ENGINES[name].label : name;
}
