/** The kinds of failure that a caller can act on. They are stable, and docs/library.md says what each means. */
export type ErrorCode =
  | ('invalid' | 'not-found' | 'exists' | 'empty' | 'too-large' | 'read-only' | 'not-allowed' | 'conflict')
  | ('format' | 'malformed' | 'encoding' | 'columns' | 'first-row' | 'languages' | 'line-counts')
  | ('no-memory' | 'damaged-memory' | 'newer-memory' | 'moved' | 'replaced' | 'closed' | 'not-ready')
  | ('busy' | 'disk-full' | 'file-system' | 'interrupted' | 'outside' | 'unexpected')
  | ('unauthorized' | 'forbidden' | 'no-route' | 'length-required' | 'request-too-large');

/** What a message speaks of, such as the `file`, the `line` and the `limit`. */
export type ErrorValues = Record<string, string | number | string[] | undefined>;

/** An error as plain data, which is how it crosses threads and HTTP. */
export interface Failure {
  error: string;
  code: ErrorCode;
  values: ErrorValues;
}

/** A failure that the user can mend. Its message is one line that names the cause and the remedy. */
export class UserError extends Error {
  override name = 'UserError';
  readonly code: ErrorCode;
  readonly values: ErrorValues;

  /**
   * `details` are the values, beside any `cause`. Where the remedy depends on the host, `text` stops short of it, and
   * `ending` words it for the app and the library. The text is then the value `stem`, for other hosts to go on from.
   */
  constructor(code: ErrorCode, text: string, { cause, ending, ...values }: Details = {}) {
    super(text + (ending ?? ''), cause === undefined ? undefined : { cause });
    this.code = code;
    this.values = (ending ? { ...values, stem: text } : values) as ErrorValues;
  }

  /** The same failure, with a sentence before it. */
  after(sentence: string): UserError {
    const { stem } = this.values;
    const values = stem ? { ...this.values, stem: `${sentence} ${stem}` } : this.values;
    return new UserError(this.code, `${sentence} ${this.message}`, values);
  }
}

type Details = (ErrorValues & { cause?: undefined }) | { cause: unknown; [name: string]: unknown };

/** The details of a remedy that is to set an option, for which `example` may be the right value. */
export function inOptions(example: string): ErrorValues {
  return { example, ending: ` in the options, as in ${example}.` };
}

export function failureOf(thrown: unknown): Failure {
  const { code, values } = thrown instanceof UserError ? thrown : { code: 'unexpected' as const, values: {} };
  return { error: (thrown as Error).message, code, values };
}

export function errorOf({ error, code, values }: Failure): UserError {
  return new UserError(code, error, values);
}

/** Cloning for another thread would strip a `UserError` of its class, code and values, so it goes as a `Failure`. */
export function packError(thrown: unknown): unknown {
  return thrown instanceof UserError ? { failure: failureOf(thrown) } : thrown;
}

export function unpackError(thrown: unknown): unknown {
  const { failure } = (thrown ?? {}) as { failure?: Failure };
  return failure ? errorOf(failure) : thrown;
}
