import { existsSync } from 'node:fs'
import { describeChanges } from '../../contracts/revisions.ts'
import { readDataset } from '../../formats/read-dataset.ts'
import { importFile } from '../../pipeline/import.ts'
import { conventionsOf, inputOf, type ConventionFlags, type InputFlags } from '../flags.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import {
  chosenDataset,
  inWorkspace,
  keepHeapSmall,
  report,
  takeConventions,
  tellOfSecondLooks,
  type WorkspaceFlags,
} from '../workspace.ts'

export async function importCommand(
  file: string,
  flags: WorkspaceFlags & ConventionFlags & InputFlags & { name?: string; update?: boolean; separate?: boolean },
): Promise<void> {
  const { mapping, source } = inputOf(file, flags)
  const intent = flags.update ? 'update' : flags.separate ? 'separate' : 'add'
  // A file that is refused must not leave an empty workspace behind.
  keepHeapSmall()
  const read = existsSync(flags.workspace) ? undefined : await readDataset(source, { mapping })

  const request = { source, mapping, read, name: flags.name, conventions: conventionsOf(flags), intent } as const
  const { added, known, reviews, changes, dataset } = await inWorkspace(
    flags,
    async (workspace, job) => {
      const dataset = flags.dataset === undefined ? undefined : chosenDataset(workspace, flags).key
      const receipt = await importFile(workspace, { ...request, dataset, mayDefer: true }, job)
      await takeConventions(workspace, receipt.dataset, flags, job)
      if (!receipt.isDeferred) await workspace.catchUp(receipt.dataset, job)
      if (workspace.dataset(receipt.dataset).stale)
        warn('The reviews keep their verdicts. The next run tells you if any is due a second look.')
      else tellOfSecondLooks(workspace, receipt.dataset)
      return { ...receipt, dataset: workspace.dataset(receipt.dataset) }
    },
    { create: !flags.update && flags.dataset === undefined },
  )

  if (dataset.looksLikeSemeval && !flags.standard && dataset.conventions.standard !== 'semeval') {
    warn("This looks like a SemEval file. For the task's conventions, add --standard semeval to import or run.")
  }
  const items = changes
    ? describeChanges(changes)
    : [`${count(added, 'item')} added`, known > 0 && `${known} already there`]
  const counts = [...items, reviews > 0 && `${count(reviews, 'review')} taken in`].filter(Boolean)
  if (changes?.decided)
    warn(`The work on ${count(changes.decided, 'reworded or removed item')} is kept in the history.`)
  await report(flags, { dataset: dataset.name, added, known, reviews, changes }, [
    `${dataset.name}: ${counts.join(', ') || 'nothing changed'}.`,
  ])
}
