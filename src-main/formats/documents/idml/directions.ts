import { childNamed, textOf, type XmlElement } from '../../xml/element.ts';
import type { OfficeLanguage } from '../office/languages.ts';
import type { Part } from '../office/package.ts';
import type { Edit } from '../text-file.ts';
import type { XmlSource } from '../xml-source.ts';

/** InDesign's name for its World-Ready paragraph composer, which alone joins and orders right-to-left letters. */
const WORLD_READY = 'HL Composer Optyca';

/** Turns paragraphs, tables and stories, for a target that runs the other way than the source. */
export class Directions {
  private readonly styles = new Map<string, { justification?: string; basedOn: string }>();
  private readonly edits = new WeakMap<XmlElement, Edit[]>();

  constructor(
    styles: Part | undefined,
    private readonly target: OfficeLanguage,
  ) {
    for (const style of styles?.records('ParagraphStyle') ?? []) {
      const { Self = '', Justification } = style.attributes;
      const basedOn = textOf(childNamed(childNamed(style, 'Properties'), 'BasedOn'));
      this.styles.set(Self, { justification: Justification, basedOn: basedOn.replace(/^\$ID/, 'ParagraphStyle/$$ID') });
    }
  }

  /** The edits that turn all that `element` lies in. Each is the same object whenever it is given. */
  around(source: XmlSource, element: XmlElement | undefined): Edit[] {
    if (!element) return [];
    const edits = this.edits.get(element) ?? [...this.own(source, element), ...this.around(source, element.parent)];
    this.edits.set(element, edits);
    return edits;
  }

  private own(source: XmlSource, element: XmlElement): Edit[] {
    const direction = this.target.rightToLeft ? 'RightToLeftDirection' : 'LeftToRightDirection';
    if (element.name === 'Table') return source.setAttributes(element, { TableDirection: direction });
    const preference = element.name === 'Story' && childNamed(element, 'StoryPreference');
    if (preference) return source.setAttributes(preference, { StoryDirection: direction });
    if (element.name !== 'ParagraphStyleRange') return [];
    return source.setAttributes(element, {
      ParagraphDirection: direction,
      Composer: this.target.rightToLeft ? WORLD_READY : element.attributes.Composer,
      Justification: this.justification(element).replace(/^Left|^Right/, (side) =>
        side === 'Left' ? 'Right' : 'Left',
      ),
    });
  }

  private justification({ attributes }: XmlElement): string {
    let [found, name] = [attributes.Justification, attributes.AppliedParagraphStyle ?? ''];
    for (const seen = new Set<string>(); !found && !seen.has(name); name = this.styles.get(name)?.basedOn ?? '') {
      seen.add(name);
      found = this.styles.get(name)?.justification;
    }
    return found ?? 'LeftAlign';
  }
}
