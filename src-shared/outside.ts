// An outside engine is a service that the user sends text to. Nothing else in Exempla opens a connection.
import type { Segment } from './segment.ts';

export const OUTSIDE_SERVICES = {
  libretranslate: { label: 'LibreTranslate', address: 'http://127.0.0.1:5000' },
  apertium: { label: 'Apertium', address: 'http://127.0.0.1:2737' },
  deepl: { label: 'DeepL', address: 'https://api.deepl.com' },
  chat: { label: 'Chat model', address: 'http://127.0.0.1:11434/v1' },
};

export type OutsideService = keyof typeof OUTSIDE_SERVICES;

export const OUTSIDE_SERVICE_NAMES = Object.keys(OUTSIDE_SERVICES) as OutsideService[];

/** DeepL's free plan has keys that end in `:fx`, and an address of its own. */
export const DEEPL_FREE_ADDRESS = 'https://api-free.deepl.com';

export interface OutsideEngine {
  service: OutsideService;
  address: string;
  /** Of a chat model. */
  model?: string;
  key?: string;
}

/** What a window is told. The key never leaves the server, but to the service. */
export interface ShownOutsideEngine extends Omit<OutsideEngine, 'key'> {
  hasKey: boolean;
}

export interface OutsideSuggestion {
  target: Segment;
  warnings: string[];
}

export function outsideLabel({ service, model }: OutsideEngine): string {
  return `${service === 'chat' ? model : OUTSIDE_SERVICES[service].label} (outside)`;
}

export function isOnThisComputer({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
