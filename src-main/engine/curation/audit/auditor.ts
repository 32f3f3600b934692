import type { Fault, Finding } from '../../../../src-shared/audit.ts';
import type { ExampleText, LanguagePair } from '../../../../src-shared/memory.ts';
import type { Runner } from '../../base/runner.ts';
import { SentencesBuilder, sentenceAt } from '../../corpus/sentences.ts';
import { loadDetector } from '../../text/language-detector.ts';
import { type Token, tokenise } from '../../text/tokens.ts';
import { type Both, both, SIDES, Wordbook } from '../wordbook.ts';
import { checkAlignments } from './alignment-check.ts';
import { numberMismatch, tagMismatch, untranslated } from './copies.ts';
import { garbling } from './garbling.ts';
import { LanguageCheck } from './languages.ts';
import { Repeats } from './repeats.ts';
import { spacing } from './spacing.ts';

/** Below this score, a pair that may be misaligned is reported for its tags or numbers, if they are wrong. */
const LIKELY = 0.5;
/** A fault with no higher score does not keep its example out of the duplicates and conflicts. */
const WEAK = 0.4;

/** Takes a memory's examples one by one, keeping their words but not their text, and then finds their faults. */
export class Auditor {
  private readonly book = new Wordbook();
  private readonly sentences = both(() => new SentencesBuilder());
  private readonly lengths = both((): number[] => []);
  private readonly ids: number[] = [];
  private readonly repeats = new Repeats();
  /** By id: the faults that make it pointless to ask whether a pair is aligned. `slips` holds the other faults. */
  private readonly plainFaults = new Map<number, Fault>();
  private readonly slips = new Map<number, Fault>();
  /** These are reported beside any other fault, so that mending them all leaves none behind. */
  private readonly blemishes: Finding[] = [];
  /** By id: an earlier example with the same texts. */
  private readonly originals = new Map<number, number>();

  static async create(languages: LanguagePair): Promise<Auditor> {
    return new Auditor(languages, new LanguageCheck(languages, await loadDetector()));
  }

  private constructor(
    private readonly pair: LanguagePair,
    private readonly languages: LanguageCheck,
  ) {}

  add(example: ExampleText): void {
    const { id, source, target } = example;
    const tokens: Both<Token[]> = [tokenise(source), tokenise(target)];
    this.ids.push(id);
    for (const side of SIDES) {
      this.sentences[side].add(this.book.idsOf(side, tokens[side]));
      this.lengths[side].push([source, target][side].text.length);
    }
    const original = this.repeats.add(example);
    if (original !== undefined) this.originals.set(id, this.originals.get(original) ?? original);
    const fault = garbling(example) ?? untranslated(tokens) ?? this.languages.check(example, tokens);
    const slip = fault ? undefined : (tagMismatch(example, tokens) ?? numberMismatch(example, tokens));
    if (fault) this.plainFaults.set(id, fault);
    if (slip) this.slips.set(id, slip);
    const blemish = fault ? undefined : spacing(example, tokens, this.pair);
    if (blemish) this.blemishes.push({ ...blemish, examples: [id] });
  }

  /** Worst first. */
  async findings(runner: Runner): Promise<Finding[]> {
    const { ids, plainFaults, originals } = this;
    const sentences = both((side) => this.sentences[side].build());
    const byPair = await checkAlignments(
      this.book,
      {
        count: ids.length,
        words: (pair) => both((side) => sentenceAt(sentences[side], pair)),
        lengths: (pair) => both((side) => this.lengths[side][pair]),
        teaches: (pair) => !plainFaults.has(ids[pair]) && !originals.has(ids[pair]),
      },
      runner,
    );
    const misfits = new Map(Array.from(byPair, ([pair, fault]) => [ids[pair], fault]));
    const faults = new Map<number, Fault>();
    for (const id of ids) {
      const misfit = misfits.get(originals.get(id) ?? id);
      const likely = misfit && misfit.score >= LIKELY ? misfit : undefined;
      const fault = plainFaults.get(id) ?? likely ?? this.slips.get(id) ?? misfit;
      if (fault) faults.set(id, fault);
    }
    // A weak sign of misalignment must not hide that an example is a duplicate or in conflict.
    const repeats = [...this.repeats.findings((id) => (faults.get(id)?.score ?? 0) > WEAK)];
    for (const { examples } of repeats.filter(({ kind }) => kind !== 'near-duplicate'))
      for (const id of examples) faults.delete(id);
    return [...Array.from(faults, ([id, fault]) => ({ ...fault, examples: [id] })), ...repeats, ...this.blemishes].sort(
      (a, b) => b.score - a.score,
    );
  }
}
