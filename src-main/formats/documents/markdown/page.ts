import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { readFrontMatter } from './front-matter.ts';

/** Markdown as GitHub shows it, without its front matter. The HTML is as unsafe as the file's own. */
export function markdownPage(text: string): string {
  return micromark(text.slice(readFrontMatter(text).end), {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
}
