import { languageTag } from '../../core/languages/index.ts'
import type { Filter } from '../../contracts/queue.ts'
import { checkedLanguage } from '../../formats/read/language.ts'
import { exportDataset } from '../../pipeline/export.ts'
import type { ConventionFlags } from '../flags.ts'
import { conventionsFor, outputOf, suggestStandard, type OutputFlags } from '../output.ts'
import { count } from '../../core/wording.ts'
import { warn } from '../terminal.ts'
import { chosenDataset, inWorkspace, type WorkspaceFlags } from '../workspace.ts'

type FilterFlags = Pick<Filter, 'status' | 'verdict' | 'language' | 'search'> & { reviewed?: boolean }

export async function exportCommand(
  flags: WorkspaceFlags & OutputFlags & ConventionFlags & FilterFlags,
): Promise<void> {
  const output = outputOf(flags, flags.workspace)
  const scope = scopeOf(flags)
  await inWorkspace(flags, async (workspace, job) => {
    const { key: dataset, items, judged, conventions: usual } = chosenDataset(workspace, flags)
    const conventions = conventionsFor(output.format, flags, usual)
    const summary = await exportDataset(workspace, { ...output, dataset, scope, conventions }, job)
    warn(`Exported ${summary.items} of ${count(items, 'item')}.`)
    if (judged < items) warn(`No verdict yet for ${count(items - judged, 'item')}. To judge them: celarent run`)
    summary.notes.forEach(warn)
    suggestStandard(summary, conventions)
  })
}

function scopeOf({ reviewed, status, verdict, language, search }: FilterFlags): 'all' | 'reviewed' | Partial<Filter> {
  if (!status && !verdict && !language && !search) return reviewed ? 'reviewed' : 'all'
  const tag = checkedLanguage(language) && languageTag(language!)!
  return { status: reviewed ? 'reviewed' : status, verdict, language: tag, search }
}
