import Database from 'better-sqlite3'
import { InputError } from '../core/errors.ts'

const codeOf = (error: unknown): string => (error instanceof Database.SqliteError ? error.code : '')

export const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY')

export const foreign = (path: string) => new InputError(`${path} is not a Celarent workspace. It was left as it is.`)

export const newer = (path: string) =>
  new InputError(`${path} was made by a newer version of Celarent. Update Celarent to open it.`)

export const damaged = (path: string) =>
  new InputError(`${path} is damaged, and was left as it is. Open a backup or another copy of it.`)

export const readOnly = (path: string) =>
  new InputError(`${path} or its folder is read-only. Allow writing to it, or work on a copy in another folder.`)

export const locked = (path: string) =>
  new InputError(`${path} is locked by another program, so nothing was changed. Try again when that has finished.`)

/** Puts SQLite's errors into words for the user, and passes others through. */
export function explained(error: unknown, path: string): unknown {
  const code = codeOf(error)
  if (isBusy(error)) return locked(path)
  if (code === 'SQLITE_NOTADB') return foreign(path)
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(path)
  if (code.startsWith('SQLITE_READONLY')) return readOnly(path)
  if (code.startsWith('SQLITE_CANTOPEN')) return new InputError(`${path} cannot be opened. Check its permissions.`)
  if (code === 'SQLITE_FULL' || code.startsWith('SQLITE_IOERR')) {
    const cause = code === 'SQLITE_FULL' ? 'is full' : 'is full or has failed'
    const message = `The disk that holds ${path} ${cause}, so the last change was not saved. All earlier work is kept.`
    return new Error(message, { cause: error })
  }
  return error
}
