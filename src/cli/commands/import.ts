import { existsSync, statSync } from 'node:fs'
import { readDataset, type Source } from '../../formats/read-dataset.ts'
import { bytesOf, nameOf } from '../../formats/read/source.ts'
import { importFile } from '../../pipeline/import.ts'
import { conventionsOf, inputOf, type ConventionFlags, type InputFlags } from '../flags.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import { inWorkspace, report, takeConventions, tellOfSecondLooks, type WorkspaceFlags } from '../workspace.ts'

export async function importCommand(
  file: string,
  flags: WorkspaceFlags & ConventionFlags & InputFlags & { name?: string },
): Promise<void> {
  const { mapping, source: given } = inputOf(file, flags)
  const source = file !== '-' && existsSync(file) && statSync(file).isFile() ? given : await buffered(given)
  // A file that is refused must not leave an empty workspace behind.
  if (!existsSync(flags.workspace)) await readDataset(source, { mapping })

  const request = { source, mapping, name: flags.name, conventions: conventionsOf(flags) }
  const { added, known, reviews, dataset } = await inWorkspace(
    flags,
    async (workspace, job) => {
      const receipt = await importFile(workspace, request, job)
      await takeConventions(workspace, receipt.dataset, flags, job)
      tellOfSecondLooks(workspace, receipt.dataset)
      return { ...receipt, dataset: workspace.dataset(receipt.dataset) }
    },
    { create: true },
  )

  if (dataset.looksLikeSemeval && !flags.standard && dataset.conventions.standard !== 'semeval') {
    warn("This looks like a SemEval file. For the task's conventions, add --standard semeval to import or run.")
  }
  const counts = [
    `${count(added, 'item')} added`,
    known > 0 && `${known} already there`,
    reviews > 0 && `${count(reviews, 'review')} taken in`,
  ]
  await report(flags, { dataset: dataset.name, added, known, reviews }, [
    `${dataset.name}: ${counts.filter(Boolean).join(', ')}.`,
  ])
}

/** A pipe can be read only once. */
async function buffered(source: Source): Promise<Source> {
  const { language, encoding, sheet } = source
  return { text: await bytesOf(source), name: nameOf(source), language, encoding, sheet }
}
