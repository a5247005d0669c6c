import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../../core/errors.ts'
import { isEncrypted } from '../../contracts/encryption.ts'
import { encrypted } from '../encryption.ts'
import { describeFileError } from '../file-errors.ts'
import type { Chunk } from './encoder.ts'
import { scratchPath } from './scratch.ts'

const OWNER_ONLY = 0o600

/** With no path, or `-`, it goes to standard output. */
export async function writeOutput(
  plain: AsyncIterable<Chunk> | Chunk[],
  path: string | null | undefined,
  passphrase?: string,
): Promise<void> {
  if (passphrase === undefined && path && isEncrypted(path))
    throw new InputError(`${path} would pass for an encrypted file, and not be one. Choose another name.`)
  const chunks = passphrase === undefined ? plain : encrypted(plain, passphrase)
  if (!path || path === '-')
    return pipeline(process.stdout.isTTY ? withoutControls(chunks) : chunks, process.stdout, { end: false })
  try {
    await replaceFile(chunks, path)
  } catch (error) {
    throw describeFileError(error, 'write', path)
  }
}

/** A file's text must not be able to send commands to the terminal. */
async function* withoutControls(chunks: AsyncIterable<Chunk> | Chunk[]): AsyncGenerator<Chunk> {
  for await (const chunk of chunks) yield typeof chunk === 'string' ? chunk.replace(/(?![\n\t])\p{Cc}/gu, ' ') : chunk
}

/** write-file-atomic cannot stream, and it takes the short write of a full disk for success. */
async function replaceFile(chunks: AsyncIterable<Chunk> | Chunk[], path: string): Promise<void> {
  const existing = await stat(path).catch(() => null)
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(path, chunks)
  if (existing) await checkReplaceable(path)
  const target = existing ? await realpath(path) : path
  const temporary = scratchPath(dirname(target))
  try {
    await writeFile(temporary, chunks, { flag: 'wx', mode: OWNER_ONLY, flush: true })
    await rename(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true })
    throw error
  }
}

/** A rename would replace even a read-only file, or a workspace with all the work in it. */
async function checkReplaceable(path: string): Promise<void> {
  const file = await open(path, 'r+')
  const { buffer } = await file.read(Buffer.alloc(15)).finally(() => file.close())
  if (buffer.toString() === 'SQLite format 3') {
    throw new InputError(`${path} is a workspace or another database. Choose another name for the output.`)
  }
}
