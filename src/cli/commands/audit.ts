import { InputError } from '../../core/errors.ts'
import { count, number } from '../../core/wording.ts'
import { planAudit, wordAudit, wordBound, wordDraw, wordUncovered, type Audit } from '../../contracts/audits.ts'
import { auditRow } from '../../pipeline/records.ts'
import { shareOf } from '../percent.ts'
import { chosenDataset, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

const USUAL_BOUND = '2%'

export async function auditCommand(
  flags: WorkspaceFlags & { bound?: string; draw?: number; seed?: number },
): Promise<void> {
  const { bound = USUAL_BOUND, draw: size, seed } = flags
  const share = shareOf('--bound', bound)
  if (seed !== undefined && size === undefined) throw new InputError('--seed needs --draw.')
  const { audits, population } = await inWorkspace(flags, async (workspace, job) => {
    const dataset = chosenDataset(workspace, flags).key
    await workspace.catchUp(dataset, job)
    if (size !== undefined) workspace.drawAudit({ dataset, size, seed }, job.annotator)
    return { audits: workspace.audits(dataset), population: workspace.auditable(dataset) }
  })
  const latest = audits.at(-1)
  if (latest && flags.bound === undefined) return report(flags, auditRow(latest), describe(latest))

  if (population === 0) throw new InputError('There is nothing to audit: no unreviewed item has a verdict.')
  const plan = planAudit(population, share)
  await report(flags, { population, bound: share, plan }, [
    `Unreviewed, with a verdict: ${count(population, 'item')}. To show that at most ${parseFloat(bound)}% are wrong, review:`,
    ...plan.map(({ size, wrong }) => `  ${number(size)}, if the sample turns out to hold ${count(wrong, 'error')}`),
    `To draw the sample: celarent audit --draw ${plan[0]!.size}`,
  ])
}

function describe(audit: Audit): string[] {
  const byLanguage = audit.languages.flatMap((part) =>
    part.sampled === 0
      ? `  ${part.language}: ${wordBound(part, part.verdicts)}.`
      : (['verdicts', 'readings'] as const).map(
          (kind) => `  ${part.language}, ${kind}: ${wordBound(part, part[kind])}.`,
        ),
  )
  return [
    wordDraw(audit),
    ...wordAudit(audit),
    ...(audit.state === 'stands' && audit.languages.length > 1 ? byLanguage : []),
    ...wordUncovered(audit),
    ...(audit.state === 'open'
      ? ['Review them in the window, or hand them out: celarent split --status audit-waiting']
      : []),
  ]
}
