import { openDocument } from '../../src-main/formats/documents/formats.ts';

export const opened = (name: string, content: string | Uint8Array, options = {}) =>
  openDocument(Buffer.from(content), { name, languages: { source: 'en', target: 'fr' }, ...options });
