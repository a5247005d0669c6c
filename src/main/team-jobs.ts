/** The jobs of a lead and her team. Like all jobs, each loads only its own code. */
import { count } from '../core/wording.ts'
import type { AuditRequest } from '../contracts/audits.ts'
import type { SplitChoice } from '../contracts/packets.ts'
import type { SplitRequest } from '../pipeline/split.ts'
import type { WorkingCopyRequest } from '../pipeline/working-copy.ts'
import type { JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'

type Open = () => Workspace

export const teamJobs = {
  async planSplit(choice: SplitChoice, _: JobOptions, open: Open) {
    return (await import('../pipeline/split.ts')).planSplit(open(), choice)
  },

  async split(request: SplitRequest, options: JobOptions, open: Open) {
    const { splitDataset } = await import('../pipeline/split.ts')
    // The dialog has shown all that the notices would say.
    const packets = await splitDataset(open(), request, { ...options, onNotice: undefined })
    const kind = request.passphrase === undefined ? 'packet' : 'encrypted packet'
    return { message: `Wrote ${count(packets.length, kind)} to ${request.folder}.` }
  },

  async makeWorkingCopy(request: WorkingCopyRequest, options: JobOptions) {
    const { makeWorkingCopy } = await import('../pipeline/working-copy.ts')
    return { message: 'The packet is open.', path: await makeWorkingCopy(request, options) }
  },

  async encrypt(request: { path: string; passphrase: string }, options: JobOptions, open: Open) {
    const { encryptWorkspace } = await import('../pipeline/encrypted.ts')
    return { message: `Wrote ${await encryptWorkspace(open(), request, options)}. That is the file to send.` }
  },

  async drawAudit(request: AuditRequest, options: JobOptions, open: Open) {
    await open().catchUp(request.dataset, options)
    open().drawAudit(request, options.annotator!)
    return { message: `Drew ${count(request.size, 'item')}. Review each one, and Results will state the bound.` }
  },
}
