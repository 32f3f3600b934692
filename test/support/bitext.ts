import { SpacedText, spacedBitext } from '../../src-main/engine/alignment/plain-text.ts';

export function bitextOfLines(sourceLines: Iterable<string>, targetLines: Iterable<string>) {
  const source = new SpacedText();
  const target = new SpacedText();
  for (const line of sourceLines) source.add(line);
  for (const line of targetLines) target.add(line);
  return spacedBitext(source, target);
}
