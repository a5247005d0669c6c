/** An encrypted packet is reviewed in a plain copy, which stays in a folder of the user's own. */
import fs from 'node:fs'
import { hash } from 'node:crypto'
import { basename, join } from 'node:path'
import { InputError } from '../core/errors.ts'
import type { JobOptions } from '../workspace/job.ts'
import { Workspace, WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import { decryptInto, inScratchFolder, sealOf } from './encrypted.ts'
import { mergePackets } from './teams.ts'

export interface WorkingCopyRequest {
  path: string
  passphrase: string
  /** Where all working copies are kept. */
  folder: string
}

/** Returns the copy's path. If the packet has one already, that keeps its work, and gains any that the file has. */
export function makeWorkingCopy(
  { path, passphrase, folder }: WorkingCopyRequest,
  options: JobOptions = {},
): Promise<string> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  return inScratchFolder(folder, async (scratch) => {
    const plain = await decryptInto(scratch, path, passphrase, options)
    const home = join(folder, hash('sha256', originOf(plain, path)).slice(0, 16))
    fs.mkdirSync(home, { recursive: true })
    const earlier = fs.readdirSync(home).find((name) => name.toLowerCase().endsWith(`.${WORKSPACE_EXTENSION}`))
    const copy = join(home, earlier ?? basename(plain))
    if (!earlier) fs.renameSync(plain, copy)
    const workspace = Workspace.open(copy)
    try {
      if (earlier) await mergePackets(workspace, { paths: [plain] }, options)
      // It may have been encrypted only after the split.
      if (workspace.assignee() && !workspace.seal()) workspace.sealWith(await sealOf(passphrase))
    } finally {
      workspace.close()
    }
    return copy
  })
}

function originOf(plain: string, name: string): string {
  let packet: Workspace | undefined
  try {
    packet = Workspace.openToRead(plain)
    return packet.origin()
  } catch (error) {
    if (error instanceof InputError) error.message = error.message.replaceAll(plain, () => name)
    throw error
  } finally {
    packet?.close()
  }
}
