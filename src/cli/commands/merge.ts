import { existsSync, rmSync } from 'node:fs'
import { InputError } from '../../core/errors.ts'
import { isEncrypted } from '../../contracts/encryption.ts'
import type { Agreement } from '../../contracts/results.ts'
import { mergePackets } from '../../pipeline/teams.ts'
import { count } from '../../core/wording.ts'
import { askPassphrase } from '../passphrase.ts'
import { warn } from '../terminal.ts'
import { chosenDataset, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function mergeCommand(paths: string[], flags: WorkspaceFlags): Promise<void> {
  const absent = paths.find((path) => !existsSync(path))
  if (absent !== undefined) throw new InputError(`Cannot read ${absent}: there is no such file.`)
  const passphrase = paths.some(isEncrypted) ? await askPassphrase() : undefined
  const isNew = !existsSync(flags.workspace)
  const summary = await inWorkspace(
    flags,
    (workspace, job) => {
      const dataset = flags.dataset === undefined ? undefined : chosenDataset(workspace, flags).key
      return mergePackets(workspace, { paths, dataset, passphrase }, job)
    },
    { create: true },
  ).catch((error: unknown) => {
    if (isNew && error instanceof InputError) rmSync(flags.workspace, { force: true })
    throw error
  })
  if (isNew) warn(`${flags.workspace} was not there, so it is a new workspace.`)
  await report(flags, summary, [
    ...summary.files.map(
      ({ path, dataset, reviews }) => `${path} went into ${dataset}, with ${count(reviews, 'new review')}.`,
    ),
    `${count(summary.reviews, 'review')} taken in, ${count(summary.added, 'item')} added.`,
    ...summary.datasets.flatMap(({ name, conflicts, agreement }) => [
      `${name}: ${count(conflicts, 'open conflict')}.`,
      ...(agreement && agreement.items > 0 ? describeAgreement(agreement) : []),
    ]),
  ])
}

function describeAgreement({ items, annotators, verdicts, readings }: Agreement): string[] {
  const figure = (value: number | null) => value?.toFixed(3) ?? 'undefined'
  const figures = ({ kappa, alpha }: Agreement['verdicts']) =>
    `Cohen's kappa ${figure(kappa)}, Krippendorff's alpha ${figure(alpha)}`
  return [
    `  Agreement of ${annotators.join(', ')} on ${count(items, 'item')}`,
    `  Verdicts: ${figures(verdicts)}`,
    `  Readings: ${figures(readings)}`,
  ]
}
