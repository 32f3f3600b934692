/** The largest upload, in bytes. The command line has no such limit. */
export const MAX_UPLOAD_SIZE = 8 * 2 ** 30;

export const UPLOAD_TOO_LARGE = `An upload can hold at most ${MAX_UPLOAD_SIZE / 2 ** 30} GB. Use "exempla import" for more.`;

export const MAX_UPLOAD_FILES = 20_000;

export const MAX_JOB_NAME_LENGTH = 255;

/** The largest JSON body, in bytes. */
export const MAX_JSON_SIZE = 8 * 2 ** 20;

/** The most segments that the app evaluates in one run. */
export const MAX_TEST_SEGMENTS = 20_000;

/** Holds the key of the memory that a request is meant for. Without it, that is the memory that was opened last. */
export const MEMORY_HEADER = 'Exempla-Memory';

/** The longest text to look up in the dictionary or among the examples, in characters. */
export const MAX_QUERY_LENGTH = 500;

/** In the reply to adding a term, or deleting a term or an example: the id by which that is undone. */
export const CHANGE_HEADER = 'Exempla-Change';

/** The empty page that a document's preview is put into. It has a security policy of its own. */
export const DOCUMENT_FRAME = '/document-frame';
