/** Packets on their way out under a passphrase, and on their way back. */
import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../core/errors.ts'
import { encryptedName, isEncrypted, plainName } from '../contracts/encryption.ts'
import { chunksOf, decrypted, encrypted } from '../formats/encryption.ts'
import { describeFileError } from '../formats/file-errors.ts'
import { writeOutput } from '../formats/write/output.ts'
import { scratchPath } from '../formats/write/scratch.ts'
import type { JobOptions } from '../workspace/job.ts'
import { WORKSPACE_EXTENSION, type Workspace } from '../workspace/workspace.ts'

/** Gives `work` a hidden folder that only its owner can read, and removes it afterwards. */
export async function inScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = scratchPath(parent)
  try {
    fs.mkdirSync(folder, { mode: 0o700 })
  } catch (error) {
    throw describeFileError(error, 'write', parent)
  }
  return work(folder).finally(() => fs.rmSync(folder, { recursive: true, force: true }))
}

async function* withProgress(path: string, stage: string, { signal, onProgress }: JobOptions) {
  onProgress?.({ stage, done: 0, total: 0 })
  for await (const chunk of chunksOf(path)) {
    signal?.throwIfAborted()
    yield chunk
  }
}

export const encryptFile = (from: string, to: string, passphrase: string, options: JobOptions): Promise<void> =>
  writeOutput(withProgress(from, 'Encrypting', options), to, passphrase)

/** Returns the path of the plain file, which it makes in `folder`. */
export async function decryptInto(
  folder: string,
  path: string,
  passphrase: string,
  options: JobOptions,
): Promise<string> {
  const plain = join(folder, basename(plainName(path)) || 'file')
  const chunks = decrypted(withProgress(path, 'Decrypting', options), passphrase, path)
  await pipeline(chunks, fs.createWriteStream(plain, { mode: 0o600, flush: true })).catch((error: unknown) => {
    options.signal?.throwIfAborted()
    throw describeFileError(error, 'write', folder)
  })
  return plain
}

/** Never writes over a file, which may be a workspace with work in it. */
export async function decryptFile(
  path: string,
  to: string,
  passphrase: string,
  options: JobOptions = {},
): Promise<void> {
  if (fs.existsSync(to)) throw new InputError(`${to} already exists, and may hold your work. Choose another name.`)
  await inScratchFolder(dirname(to), async (scratch) =>
    fs.renameSync(await decryptInto(scratch, path, passphrase, options), to),
  )
}

/** Decrypts all of `paths` that need it before `work` starts, and tells it where each can be read. */
export function withPlainFiles<Result>(
  workspace: Workspace,
  { paths, passphrase }: { paths: readonly string[]; passphrase?: string },
  options: JobOptions,
  work: (plainOf: (path: string) => string) => Promise<Result>,
): Promise<Result> {
  const locked = [...new Set(paths)].filter(isEncrypted)
  if (locked.length === 0) return work((path) => path)
  if (passphrase === undefined) throw new InputError(`${locked[0]} is encrypted, and needs its passphrase.`)
  // Beside the workspace, which holds the same text unencrypted.
  return inScratchFolder(dirname(workspace.path), async (scratch) => {
    const plain = new Map<string, string>()
    for (const path of locked)
      plain.set(path, await decryptInto(fs.mkdtempSync(join(scratch, 'file-')), path, passphrase, options))
    return work((path) => plain.get(path) ?? path).catch((error: unknown) => {
      if (error instanceof InputError)
        for (const [path, copy] of plain) error.message = error.message.replaceAll(copy, () => path)
      throw error
    })
  })
}

export const sealOf = (passphrase: string): Promise<Buffer> => buffer(encrypted([], passphrase))

/**
 * Writes a copy, and returns its path, which ends in `.celarent.age`. A packet that came encrypted takes only its own
 * passphrase, so that a slip of the finger cannot lock its sender out.
 */
export async function encryptWorkspace(
  workspace: Workspace,
  { path: wanted, passphrase }: { path: string; passphrase: string },
  options: JobOptions = {},
): Promise<string> {
  const ending = `.${WORKSPACE_EXTENSION}`
  const path = encryptedName(plainName(wanted).endsWith(ending) ? wanted : plainName(wanted) + ending)
  if (workspace.owns(path)) throw new InputError(`${path} is the workspace itself. Choose another name for the copy.`)
  const seal = workspace.seal()
  if (seal) await buffer(decrypted([seal], passphrase, 'this packet'))
  await inScratchFolder(dirname(workspace.path), async (scratch) => {
    const copy = join(scratch, basename(workspace.path))
    workspace.copyTo(copy)
    await encryptFile(copy, path, passphrase, options)
  })
  return path
}
