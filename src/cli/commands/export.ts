import { languageTag } from '../../core/reading/language-tag.ts'
import type { Filter } from '../../contracts/queue.ts'
import { checkedLanguage } from '../../formats/read/language.ts'
import { exportDataset } from '../../pipeline/export.ts'
import type { ConventionFlags } from '../flags.ts'
import { conventionsFor, outputOf, suggestStandard, type OutputFlags } from '../output.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import { chosenDataset, inWorkspace, tellOfSecondLooks, type WorkspaceFlags } from '../workspace.ts'

type FilterFlags = Pick<Filter, 'status' | 'verdict' | 'language' | 'search'> & { reviewed?: boolean }

export async function exportCommand(
  flags: WorkspaceFlags & OutputFlags & ConventionFlags & FilterFlags & { run?: number; blind?: boolean },
): Promise<void> {
  const output = outputOf(flags, flags.workspace)
  const scope = scopeOf(flags)
  await inWorkspace(flags, async (workspace, job) => {
    const { key: dataset, conventions: usual } = chosenDataset(workspace, flags)
    const conventions = conventionsFor(output.format, flags, usual)
    const { run, blind } = flags
    // The default of a SemEval submission is nobody's choice, and must not change a review.
    const rejudgesReviews = flags.standard !== undefined || flags.existentialImport !== undefined
    const summary = await exportDataset(
      workspace,
      { ...output, dataset, scope, conventions, rejudgesReviews, run, blind },
      job,
    )
    const { items, judged } = workspace.dataset(dataset)
    warn(`Exported ${summary.items} of ${count(items, 'item')}${summary.run ? `, read in ${summary.run}` : ''}.`)
    tellOfSecondLooks(workspace, dataset)
    if (judged < items && run === undefined)
      warn(`No verdict yet for ${count(items - judged, 'item')}. To judge them: celarent run`)
    summary.notes.forEach(warn)
    suggestStandard(summary, conventions)
  })
}

function scopeOf({ reviewed, status, verdict, language, search }: FilterFlags): 'all' | 'reviewed' | Partial<Filter> {
  if (!status && !verdict && !language && !search) return reviewed ? 'reviewed' : 'all'
  const tag = checkedLanguage(language) && languageTag(language!)!
  return { status: reviewed ? 'reviewed' : status, verdict, language: tag, search }
}
