import { learnExamples } from '../../pipeline/examples.ts'
import { runDataset } from '../../pipeline/run.ts'
import { readerOf, type ConventionFlags, type ReaderFlags } from '../flags.ts'
import { warn } from '../terminal.ts'
import { count } from '../../core/wording.ts'
import {
  chosenDatasets,
  inWorkspace,
  report,
  takeConventions,
  tellOfSecondLooks,
  type WorkspaceFlags,
} from '../workspace.ts'

export async function runCommand(flags: WorkspaceFlags & ConventionFlags & ReaderFlags): Promise<void> {
  const reader = readerOf(flags)
  const runs = await inWorkspace(flags, async (workspace, job) => {
    const finished = []
    for (const { key: dataset, name } of chosenDatasets(workspace, flags)) {
      await takeConventions(workspace, dataset, flags, job)
      if (flags.examples !== undefined) await learnExamples(workspace, { dataset, path: flags.examples }, job)
      const { key, number, method, model, total, working } = await runDataset(workspace, { ...reader, dataset }, job)
      const unread = working
        ? workspace.queue({ dataset, order: 'file', verdict: 'unread' }).length
        : workspace.readingsBy(key, workspace.queue({ dataset, order: 'file' })).filter((read) => !read?.direct).length
      const { standard } = workspace.dataset(dataset).conventions
      finished.push({ dataset: name, items: total, unread, run: number, method, model, standard })
      if (!working)
        warn(`${name}: this run is for comparison only. To write its verdicts: celarent export --run ${number}`)
      tellOfSecondLooks(workspace, dataset)
    }
    return finished
  })
  const lines = runs.map(
    ({ dataset, items, unread, standard }) =>
      `${dataset}: ${count(items, 'item')} judged by ${standard}, ${unread} unread.`,
  )
  await report(flags, runs, lines)
}
