import { existsSync } from 'node:fs'
import { InputError } from '../../core/errors.ts'
import type { Agreement } from '../../contracts/results.ts'
import { mergePackets } from '../../pipeline/teams.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import { inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function mergeCommand(paths: string[], flags: WorkspaceFlags): Promise<void> {
  const absent = paths.find((path) => !existsSync(path))
  if (absent !== undefined) throw new InputError(`Cannot read ${absent}: there is no such file.`)
  const isNew = !existsSync(flags.workspace)
  const summary = await inWorkspace(flags, (workspace, job) => mergePackets(workspace, { paths }, job), {
    create: true,
  })
  if (isNew) warn(`${flags.workspace} was not there, so it is a new workspace.`)
  await report(flags, summary, [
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
