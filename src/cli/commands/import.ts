import { existsSync, statSync } from 'node:fs'
import { describeChanges } from '../../contracts/revisions.ts'
import { readDataset, type Source } from '../../formats/read-dataset.ts'
import { bytesOf, nameOf } from '../../formats/read/source.ts'
import { importFile } from '../../pipeline/import.ts'
import { conventionsOf, inputOf, type ConventionFlags, type InputFlags } from '../flags.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import {
  chosenDataset,
  inWorkspace,
  report,
  takeConventions,
  tellOfSecondLooks,
  type WorkspaceFlags,
} from '../workspace.ts'

export async function importCommand(
  file: string,
  flags: WorkspaceFlags & ConventionFlags & InputFlags & { name?: string; update?: boolean; separate?: boolean },
): Promise<void> {
  const { mapping, source: given } = inputOf(file, flags)
  const source = file !== '-' && existsSync(file) && statSync(file).isFile() ? given : await buffered(given)
  const intent = flags.update ? 'update' : flags.separate ? 'separate' : 'add'
  // A file that is refused must not leave an empty workspace behind.
  if (!existsSync(flags.workspace)) await readDataset(source, { mapping })

  const request = { source, mapping, name: flags.name, conventions: conventionsOf(flags), intent } as const
  const { added, known, reviews, changes, dataset } = await inWorkspace(
    flags,
    async (workspace, job) => {
      const dataset = flags.dataset === undefined ? undefined : chosenDataset(workspace, flags).key
      const receipt = await importFile(workspace, { ...request, dataset }, job)
      await takeConventions(workspace, receipt.dataset, flags, job)
      tellOfSecondLooks(workspace, receipt.dataset)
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

/** A pipe can be read only once. */
async function buffered(source: Source): Promise<Source> {
  const { language, encoding, sheet, hasHeader } = source
  return { text: await bytesOf(source), name: nameOf(source), language, encoding, sheet, hasHeader }
}
