import { asMember, type Option } from '../../../decoding/option.ts';
import type { OptionPool } from '../../../decoding/option-pool.ts';
import { patched, size } from '../adaptation.ts';
import { Chart, type Constituent } from './chart.ts';
import { categoryMatches } from './matching.ts';
import { type Template, Templates } from './templates.ts';

/** For scarce words. Familiar ones get a sixth as many. */
const MOST_MATCHES = 60;
const MOST_TEMPLATES = 16;
const MOST_WITNESSES = 12;
/** Words that the examples have this often just as they stand need no template. */
const WELL_ATTESTED = 4;

/**
 * Offers templates. If an example has *the red door*, the input has *the green door*, and both colours are in one
 * category, it offers the example's translation with the colour replaced. Members may hold further members.
 */
export function addCategoryMatches(pool: OptionPool): void {
  const { input } = pool;
  const chart = new Chart(pool);
  const share = (1 + 5 * input.familiarity.scarcity) / 6;
  const similarity = (index: number): number => input.neighbourhood?.similarity(index) ?? 0;
  const matches = categoryMatches(input, chart)
    .filter((match) => !isWellAttested(match, pool))
    .sort((a, b) => size(b.input) - b.slots.length / 2 - (size(a.input) - a.slots.length / 2))
    .slice(0, share * MOST_MATCHES)
    .sort((a, b) => similarity(b.index) - similarity(a.index));
  const templates = new Templates(input);
  for (const match of matches) templates.addParts(match);

  const promise = ({ index, support, input: run, slots }: Template): number =>
    similarity(index) +
    0.3 * Math.log(support.occurrences.length ** 2 / (support.sampled + 1)) +
    0.1 * (size(run) - slots.length);
  const filling = new Filling(pool, chart);
  const chosen = templates
    .all()
    .filter((template) => !isWellAttested(template, pool))
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, share * MOST_TEMPLATES);
  for (const template of chosen) pool.table.add(filling.optionsFor(template));
}

function isWellAttested({ input: run }: Pick<Template, 'input'>, { input }: OptionPool): boolean {
  return (input.fragments[run.start][size(run) - 1]?.count ?? 0) >= WELL_ATTESTED;
}

/** Fills templates' slots with the translations of the input's members. */
class Filling {
  private readonly known = new Map<Constituent, Option | undefined>();

  constructor(
    private readonly pool: OptionPool,
    private readonly chart: Chart,
  ) {}

  /** The template with the best reading in every slot, and with each other reading in turn. */
  optionsFor(template: Template): Option[] {
    const choices = template.slots.map(({ input, category }) =>
      this.chart.readings(input, category).flatMap((reading) => this.translationOf(reading) ?? []),
    );
    if (choices.some(({ length }) => length === 0)) return [];
    const best = choices.map(([first]) => first);
    const others = choices.flatMap((options, slot) => options.slice(1).map((option) => best.with(slot, option)));
    return [best, ...others].flatMap((fillers) => this.filled(template, fillers) ?? []);
  }

  private filled(template: Template, fillers: readonly Option[]): Option | undefined {
    const { input } = this.pool;
    const { members } = input.models.categories;
    const patches = template.slots.map((slot, at) => ({
      ...slot,
      target: members.targetRange(slot.bracket),
      fillers: [fillers[at]],
    }));
    const option = patched({ ...template, kind: 'template', holes: template.slots }, patches, input);
    return option && this.pool.admit(option) ? option : undefined;
  }

  private translationOf(constituent: Constituent): Option | undefined {
    if (!this.known.has(constituent)) {
      const { category, member } = constituent;
      const option = constituent.option ?? this.nested(constituent);
      const fit = this.pool.input.models.categories.membership.fitOf(member);
      this.known.set(constituent, option && asMember(option, category, fit));
    }
    return this.known.get(constituent);
  }

  /**
   * A member that holds labels, such as *the ⟨colour⟩ door*, is filled like a template, from the examples that have it.
   */
  private nested(constituent: Constituent): Option | undefined {
    const { member, children } = constituent;
    const { input } = this.pool;
    const { members } = input.models.categories;
    const fillers = children.flatMap((child) => this.translationOf(child) ?? []);
    const witnesses = members.witnesses(member, MOST_WITNESSES);
    if (fillers.length < children.length || witnesses.length === 0) return undefined;
    if (members.source(member).length === 1) return fillers[0];
    const templates = new Templates(input);
    for (const witness of witnesses) {
      const slots = members.childrenOf(witness).map((bracket, at) => ({
        input: children[at],
        example: members.sourceRange(bracket),
        category: children[at].category,
        bracket,
      }));
      templates.add({
        index: members.exampleOf(witness),
        input: constituent,
        example: members.sourceRange(witness),
        slots,
      });
    }
    return this.filled(templates.all()[0], fillers);
  }
}
