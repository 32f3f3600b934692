import type { LanguagePair } from '../../src-shared/memory.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { assembleUnit } from '../engine/text/segmenting/assembly.ts';
import { needsTranslation } from '../engine/text/segmenting/counts.ts';
import { numbered, retagged } from '../engine/text/segmenting/numbering.ts';
import { cutUnit, reachingTags } from '../engine/text/segmenting/pieces.ts';
import { sentenceRanges } from '../engine/text/sentences.ts';
import { hasSyntax } from '../engine/translator/messages/structure.ts';
import { openDocument } from '../formats/documents/formats.ts';
import { readToolText } from '../formats/tool-text.ts';
import { SENTENCE_EXCEPTIONS } from '../memory/documents/reading.ts';
import type { Ask } from '../memory/engines/calls.ts';
import type { OpenMemory } from '../memory/open-memory.ts';

/** How long another tool is kept waiting for models, in milliseconds. OmegaT hangs up after 10 s, and shows no reason. */
const PATIENCE = 5000;

/** The nth way to translate a whole, from the nth way, or else the best, to translate each of its parts. */
function ways<Part, Whole>(parts: Part[][], join: (chosen: Part[]) => Whole): Whole[] {
  const count = parts.reduce((most, { length }) => Math.max(most, length), 1);
  return Array.from({ length: count }, (_, n) => join(parts.map((options) => options[n] ?? options[0])));
}

/** Translates running text sentence by sentence with the engine Best. Each method gives the best first, then alternatives. */
export class TextTranslator {
  readonly languages: LanguagePair;
  private readonly ask: Ask;
  private readonly exceptions?: string[];

  constructor(
    memory: OpenMemory,
    direction: Direction,
    private readonly signal: AbortSignal,
  ) {
    this.languages = facing(direction, memory.store.languages);
    const { ask, models } = memory.view({ direction });
    this.ask = (call, ...args) => models.requireModels(PATIENCE).then(() => ask(call, ...args));
    this.exceptions = memory.store.settings.get(SENTENCE_EXCEPTIONS);
  }

  async text(text: string, alternatives: number): Promise<string[]> {
    const { source, write } = readToolText(text);
    return [...new Set((await this.unit(source, alternatives)).map(write))];
  }

  async html(html: string, alternatives: number): Promise<string[]> {
    const document = openDocument(Buffer.from(html), { name: 'q.html', languages: this.languages, encoding: 'utf-8' });
    const units: Segment[][] = [];
    for (const { source } of document.units) units.push(await this.unit(source, alternatives));
    const write = (targets: Segment[]): string =>
      Buffer.from(document.write(targets.map((target) => ({ target, status: 'draft' })))).toString();
    return [...new Set(ways(units, write))];
  }

  private async unit(source: Segment, alternatives: number): Promise<Segment[]> {
    let ranges = sentenceRanges(source.text, this.languages.source, this.exceptions);
    // A memory of software strings or of paragraphs holds several sentences as one example. So does a message.
    if (ranges.length > 1) {
      const isOne = hasSyntax(source) || (await this.ask('match', source, { min: 95, top: 1 })).length > 0;
      if (isOne) ranges = [{ start: ranges[0].start, end: ranges[ranges.length - 1].end }];
    }
    const cut = cutUnit(source, reachingTags(source, ranges));
    const pieces: Segment[][] = [];
    for (const piece of cut.pieces) pieces.push(await this.sentence(piece.source, alternatives));
    return ways(pieces, (targets) => assembleUnit(cut, targets));
  }

  private async sentence(source: Segment, alternatives: number): Promise<Segment[]> {
    this.signal.throwIfAborted();
    if (!needsTranslation(source.text)) return [source];
    const asked = numbered(source);
    const best = await this.ask('translate', asked, 'best', { alternatives });
    return [best, ...best.alternatives].map(({ target }) => retagged(target, asked, source));
  }
}
