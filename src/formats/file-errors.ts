import { InputError } from '../core/errors.ts'

const WRONG_PATH: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
}

const NO_ROOM: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is larger than the system allows',
}

/** Words a failure of the file system for the user. Any other error comes back as it is. */
export function describeFileError(error: unknown, action: 'read' | 'write', path: string): unknown {
  const code = (error as NodeJS.ErrnoException | null)?.code ?? ''
  if (code in WRONG_PATH) return new InputError(`Cannot ${action} ${path}: ${WRONG_PATH[code]}.`, { cause: error })
  if (code in NO_ROOM) return new Error(`Cannot ${action} ${path}: ${NO_ROOM[code]}.`, { cause: error })
  return error
}
