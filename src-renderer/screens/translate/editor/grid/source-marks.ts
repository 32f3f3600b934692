import { createContext } from 'react';
import type { Range } from '../../../../../src-shared/segment.ts';

/** The words of the active source that the piece in hand translates. */
export const LitContext = createContext<Range[] | undefined>(undefined);
