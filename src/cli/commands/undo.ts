import { InputError } from '../../core/errors.ts'
import { inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function undoCommand(direction: 'undo' | 'redo', flags: WorkspaceFlags): Promise<void> {
  const done = await inWorkspace(flags, async (workspace, job) => {
    const step = workspace[direction]()
    if (!step) throw new InputError(`There is nothing to ${direction}.`)
    await workspace.catchUp(step.dataset, job)
    return { dataset: workspace.dataset(step.dataset).name, step: step.label }
  })
  await report(flags, done, [`${done.dataset}: ${direction === 'undo' ? 'undid' : 'redid'} "${done.step}".`])
}
