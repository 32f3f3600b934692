import { UserError } from '../../../src-shared/errors.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { Ask } from '../engines/calls.ts';
import { type OutsideUse, translateOutside } from '../outside/translate.ts';

/** An outside engine's translations for an evaluation, one request at a time. After a failure it is asked no more. */
export class OutsideColumn {
  /** Why it has no column. The other engines are scored all the same. */
  failure?: string;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly use: Omit<OutsideUse, 'ask'>) {}

  translate(source: Segment, ask: Ask): Promise<string> {
    const next = this.last.then(async () => {
      try {
        return this.failure ? '' : (await translateOutside(source, { ...this.use, ask })).text;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.failure = error.message;
        return '';
      }
    });
    this.last = next;
    return next;
  }
}
