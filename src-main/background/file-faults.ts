import { UserError } from '../../src-shared/errors.ts';

const FULL = 'The disk is full. Free some space and try again.';
const FORBIDDEN = 'Check that you may read and write there, or work in another folder.';
const IN_THE_WAY = 'A file is in the way of its path. Check its name.';

const REMEDIES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'The disk does not take a file so large. Use another disk.',
  EROFS: 'The disk is read-only. Work on another.',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  ELOOP: 'Its symbolic links lead in a circle.',
  ENAMETOOLONG: 'Choose a shorter name.',
};

/** A refusal by the file system as an error that the user can act on. Any other error is given back. */
export function withRemedy<Fault>(cause: Fault): Fault | UserError {
  const { code = '', path = 'A file' } = (cause ?? {}) as NodeJS.ErrnoException;
  if (!(code in REMEDIES)) return cause;
  const message = `${path} could not be used (${code}). ${REMEDIES[code]}`;
  return new UserError(REMEDIES[code] === FULL ? 'disk-full' : 'file-system', message, { file: path, cause });
}
