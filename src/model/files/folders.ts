import { mkdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import envPaths from 'env-paths'

function folder(kind: 'data' | 'cache'): string {
  const home = process.env.CELARENT_HOME
  if (!home) return envPaths('celarent', { suffix: '' })[kind]
  return kind === 'data' ? resolve(home) : resolve(home, 'cache')
}

/** Settings, downloads and checks. No text of the user's is ever kept here. */
export const dataPath = (...parts: string[]): string => join(folder('data'), ...parts)

/** What can be made again. No text of the user's is ever kept here. */
export const cachePath = (...parts: string[]): string => join(folder('cache'), ...parts)

/** Reads one of our own small files. One that is missing or damaged is simply made again. */
export function readRecord<T>(path: string): T | undefined {
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as T | null) ?? undefined
  } catch {
    return undefined
  }
}

/** Only the user can read it, since it may hold a server's key. */
export async function writeRecord(path: string, record: unknown): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic')
  mkdirSync(dirname(path), { recursive: true })
  await writeFileAtomic(path, JSON.stringify(record, null, 2), { mode: 0o600 })
}

/** For a cache: a home folder that is full or read-only costs time, and stops nothing. */
export const tryWriteRecord = (path: string, record: unknown): Promise<void> =>
  writeRecord(path, record).catch(() => {})
