import { InputError } from '../../core/errors.ts'
import { encryptedName, isEncrypted } from '../../contracts/encryption.ts'
import type { ExportFormat } from '../../contracts/files.ts'
import { restsOnGold } from '../../contracts/queue.ts'
import { exportDataset } from '../../pipeline/export.ts'
import { filterOf, type FilterFlags } from '../filter.ts'
import type { ConventionFlags } from '../flags.ts'
import { conventionsFor, outputOf, suggestStandard, type OutputFlags } from '../output.ts'
import { count } from '../../core/wording.ts'
import { askNewPassphrase } from '../passphrase.ts'
import { warn } from '../terminal.ts'
import { chosenDataset, inWorkspace, tellOfSecondLooks, type WorkspaceFlags } from '../workspace.ts'

export async function exportCommand(
  flags: WorkspaceFlags &
    OutputFlags<ExportFormat> &
    ConventionFlags &
    FilterFlags & { reviewed?: boolean; run?: number; blind?: boolean; encrypt?: boolean },
): Promise<void> {
  const output = outputOf(flags, flags.workspace)
  const encrypts = flags.encrypt ?? isEncrypted(output.path ?? '')
  if (encrypts && !output.path && process.stdout.isTTY)
    throw new InputError('An encrypted export cannot be shown in a terminal. Name a file with -o.')
  if (encrypts && output.path) output.path = encryptedName(output.path)
  const passphrase = encrypts ? await askNewPassphrase() : undefined
  await inWorkspace(flags, async (workspace, job) => {
    if (!encrypts && flags.encrypt !== false && workspace.seal())
      throw new InputError('This packet came encrypted. Add --encrypt, or --no-encrypt for a plain export.')
    const { key: dataset, conventions: usual } = chosenDataset(workspace, flags)
    const conventions = conventionsFor(output.format, flags, usual)
    const { run, blind } = flags
    const filter = filterOf(flags, workspace, dataset)
    const scope = !flags.reviewed ? (filter ?? 'all') : filter ? { ...filter, status: 'reviewed' as const } : 'reviewed'
    if (blind && filter && restsOnGold(filter))
      throw new InputError('That filter would give the gold labels away, so it cannot be used with --blind.')
    // The default of a SemEval submission is nobody's choice, and must not change a review.
    const rejudgesReviews = flags.standard !== undefined || flags.existentialImport !== undefined
    const summary = await exportDataset(
      workspace,
      { ...output, dataset, scope, conventions, rejudgesReviews, run, blind, passphrase },
      job,
    )
    const { items, judged } = workspace.dataset(dataset)
    warn(`Exported ${summary.items} of ${count(items, 'item')}${summary.run ? `, read in ${summary.run}` : ''}.`)
    if (encrypts && output.path) warn(`Encrypted as ${output.path}.`)
    tellOfSecondLooks(workspace, dataset)
    if (judged < items && run === undefined)
      warn(`No verdict yet for ${count(items - judged, 'item')}. To judge them: celarent run`)
    summary.notes.forEach(warn)
    suggestStandard(summary, conventions)
  })
}
