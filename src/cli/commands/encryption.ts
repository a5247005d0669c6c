import { existsSync } from 'node:fs'
import { InputError } from '../../core/errors.ts'
import { isEncrypted, plainName } from '../../contracts/encryption.ts'
import { decryptFile, encryptWorkspace } from '../../pipeline/encrypted.ts'
import { askNewPassphrase, askPassphrase } from '../passphrase.ts'
import { runJob, warn } from '../terminal.ts'
import { inWorkspace, type WorkspaceFlags } from '../workspace.ts'

export async function encryptCommand(flags: WorkspaceFlags & { output?: string }): Promise<void> {
  const path = flags.output || flags.workspace
  const isSealed = await inWorkspace(flags, async (workspace) => workspace.seal() !== null)
  const passphrase = await (isSealed ? askPassphrase() : askNewPassphrase())
  const written = await inWorkspace(flags, (workspace, job) => encryptWorkspace(workspace, { path, passphrase }, job))
  warn(`Wrote ${written}. ${flags.workspace} itself is not encrypted.`)
}

export async function decryptCommand(file: string, flags: { output?: string }): Promise<void> {
  if (!existsSync(file)) throw new InputError(`Cannot read ${file}: there is no such file.`)
  if (!flags.output && !isEncrypted(file))
    throw new InputError(`${file} does not end in .age. Name the plain file with -o.`)
  const path = flags.output || plainName(file)
  const passphrase = await askPassphrase()
  await runJob((job) => decryptFile(file, path, passphrase, job))
  warn(`Wrote ${path}, which is not encrypted.`)
}
