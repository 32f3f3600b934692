import { allowedText } from './characters.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function reference(character: string): string {
  return ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
}

export function escapeText(text: string): string {
  return allowedText(text).replace(/[&<>\r\u0085\u2028]/g, reference);
}

/** Attributes with no value are left out. */
export function startTag(name: string, attributes: Record<string, string | undefined> = {}): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${escapeText(value).replace(/["\t\n]/g, reference)}"`;
  }
  return `${tag}>`;
}

/** `content` is markup already. */
export function markup(name: string, attributes: Record<string, string | undefined>, content: string): string {
  const start = startTag(name, attributes);
  return content ? `${start}${content}</${name}>` : `${start.slice(0, -1)}/>`;
}
