import { InputError } from '../../core/errors.ts'
import type { LabelChoice } from '../../contracts/files.ts'
import { attachPredictions } from '../../pipeline/attach.ts'
import { chosenSystem } from '../systems.ts'
import { chosenDataset, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function attachCommand(
  paths: string[],
  flags: WorkspaceFlags & { column?: string[]; label?: LabelChoice[] },
): Promise<void> {
  await inWorkspace(flags, async (workspace, job) => {
    const { key: dataset } = chosenDataset(workspace, flags)
    const { names, message } = await attachPredictions(
      workspace,
      { dataset, paths, columns: flags.column, meanings: flags.label },
      job,
    )
    await report(flags, { attached: names }, [message])
  })
}

export async function detachCommand(name: string, flags: WorkspaceFlags): Promise<void> {
  await inWorkspace(flags, async (workspace) => {
    const { key: dataset } = chosenDataset(workspace, flags)
    const system = chosenSystem(workspace, dataset, name)
    if (system.attachedAt === null) throw new InputError(`Only attached predictions can be removed, and not a run.`)
    workspace.detach(dataset, system.id)
    await report(flags, { detached: system.name }, [`Removed ${system.name}.`])
  })
}
