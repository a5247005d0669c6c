import { runDataset } from '../../pipeline/run.ts'
import { conventionsOf, readerOf, type ConventionFlags, type ReaderFlags } from '../flags.ts'
import { count } from '../../core/wording.ts'
import { chosenDatasets, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function runCommand(flags: WorkspaceFlags & ConventionFlags & ReaderFlags): Promise<void> {
  const reader = readerOf(flags)
  const runs = await inWorkspace(flags, async (workspace, job) => {
    const finished = []
    for (const { key: dataset, name, conventions: usual } of chosenDatasets(workspace, flags)) {
      const conventions = conventionsOf(flags, usual)
      await workspace.setConventions(dataset, conventions, job)
      const { method, model, total } = await runDataset(workspace, { ...reader, dataset }, job)
      const unread = workspace.queue({ dataset, order: 'file', verdict: 'unread' }).length
      finished.push({ dataset: name, items: total, unread, method, model, standard: conventions.standard })
    }
    return finished
  })
  const lines = runs.map(
    ({ dataset, items, unread, standard }) =>
      `${dataset}: ${count(items, 'item')} judged by ${standard}, ${unread} unread.`,
  )
  await report(flags, runs, lines)
}
