import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in the folder of outside data beside the checkout. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Tests that read outside data use `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(sharedPath('data'));
