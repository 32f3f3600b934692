import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair, Pair } from '../../../src-shared/memory.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { Unit, Variant, WrittenMetadata } from '../../formats/memory-format.ts';

type Side = keyof LanguagePair;

/** The most variants of one language that are taken from a unit, whose pairs are their product. */
const MAX_VARIANTS = 50;

/** Picks the variants of a file's units by their language, never by their position. */
export class VariantChooser {
  /** For each code as the file wrote it, the side that it serves better and how well. */
  private readonly fits = new Map<string, { side?: Side; fit: number }>();

  constructor(private readonly languages: LanguagePair) {}

  /** The variants that serve a side best. One with text beats any without, and the original its adaptations. */
  choose({ variants, original }: Unit, side: Side): Variant[] {
    let chosen: Variant[] = [];
    let best = 0;
    for (const variant of variants) {
      const found = this.fitOf(variant.language);
      if (found.side !== side) continue;
      const rank = found.fit + (variant.segment.text.trim() ? 3 : 0);
      if (rank > best) [chosen, best] = [[variant], rank];
      else if (rank === best && chosen.length < MAX_VARIANTS) chosen.push(variant);
    }
    if (chosen.length < 2 || !original) return chosen;
    const originals = chosen.filter(({ language }) => canonicalLanguage(language) === canonicalLanguage(original));
    return originals.length > 0 ? originals : chosen;
  }

  /** Whether a chosen variant is of another region than the one asked for. */
  isOtherRegion({ language }: Variant): boolean {
    return this.fitOf(language).fit === 1;
  }

  /** The languages met so far. */
  seen(): Set<string> {
    return new Set([...this.fits.keys()].map((code) => canonicalLanguage(code) ?? `"${code}"`));
  }

  private fitOf(written: string): { side?: Side; fit: number } {
    let found = this.fits.get(written);
    if (!found) {
      const code = canonicalLanguage(written);
      const [source, target] = [this.languages.source, this.languages.target].map((l) =>
        code ? languageFit(l, code) : 0,
      );
      const side = source > target ? 'source' : 'target';
      found = { side: source === target ? undefined : side, fit: Math.max(source, target) };
      this.fits.set(written, found);
    }
    return found;
  }
}

/** The metadata of a pair. The unit's own dates and authors come first, and then those of the translation. */
export function metadataOf(unit: Unit, source: Variant, target: Variant): WrittenMetadata | undefined {
  const given = [unit.metadata, target.metadata, source.metadata].filter((record) => record !== undefined);
  if (given.length <= 1) return given[0];
  const first = (key: 'createdAt' | 'createdBy' | 'changedAt' | 'changedBy'): string | undefined =>
    given.find((record) => record[key])?.[key];
  return {
    createdAt: first('createdAt'),
    createdBy: first('createdBy'),
    changedAt: first('changedAt'),
    changedBy: first('changedBy'),
    notes: [...new Set(given.flatMap(({ notes = [] }) => notes))],
    properties: given.flatMap(({ properties = [] }) => properties),
    contexts: given.flatMap(({ contexts = [] }) => contexts),
  };
}

/** Tags are numbered from 1 in the order of the source, whatever the order of the file's variants. */
export function pairOf(source: Variant, target: Variant): Pair {
  const ids = new Map<number, number>();
  const renumbered = ({ text, tags }: Segment): Segment => ({
    text,
    tags: tags.map((tag) => {
      const id = ids.get(tag.id) ?? ids.size + 1;
      ids.set(tag.id, id);
      return { ...tag, id };
    }),
  });
  return { source: renumbered(source.segment), target: renumbered(target.segment) };
}
