import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { DocumentFormat } from './document-format.ts';
import { type Slot, slotEdits } from './slots.ts';
import { TextFile } from './text-file.ts';

/** Each line that has text is a unit, without the space around it. */
export const plainTextFormat: DocumentFormat = {
  name: 'Plain text',
  extensions: ['txt', 'text'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const render = ({ text }: Segment): string => text.replace(/\r\n?/g, '\n');
    const slots = Array.from(file.text.matchAll(/\S[^\r\n]*/g), ({ 0: line, index: start }): Slot => {
      const text = line.trimEnd();
      return { unit: { source: plainSegment(text) }, start, end: start + text.length, render };
    });
    return {
      units: slots.map(({ unit }) => unit),
      encoding: file.encoding,
      warnings: [],
      write: (translations) => file.write(slotEdits(slots, translations), true),
    };
  },
};
