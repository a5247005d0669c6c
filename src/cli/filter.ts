/** From the flags that narrow a data set to the window's filter. */
import { InputError } from '../core/errors.ts'
import { languageTag } from '../core/reading/language-tag.ts'
import { SHAPES, valuesOf, type Shape } from '../core/scoring/shapes.ts'
import { GOLD_FILTERS, restsOnGold, type Filter, type GoldFilter } from '../contracts/queue.ts'
import { NO_FORM } from '../contracts/systems.ts'
import { checkedLanguage } from '../formats/read/language.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { chosenSystem } from './systems.ts'

export interface FilterFlags extends Pick<
  Filter,
  'status' | 'verdict' | 'translation' | 'language' | 'search' | 'reader' | 'gold' | 'group' | Shape
> {
  errs?: string
  right?: string
  allErr?: boolean
  runsDiffer?: string
  /** The number of the run that `gold` looks at. */
  run?: number
}

/** `undefined` if no flag narrows the items. */
export function filterOf(flags: FilterFlags, workspace: Workspace, dataset: number): Partial<Filter> | undefined {
  const { status, verdict, language, search, reader, gold, group, errs, right, allErr, runsDiffer, run } = flags
  const filter: Partial<Filter> = { status, verdict, search, reader, gold, group, translation: flags.translation }
  const systemOf = (name: string) => chosenSystem(workspace, dataset, name).id
  const runOf = (number: number) => Number(systemOf(`run ${number}`).replace('run-', ''))
  if (checkedLanguage(language)) filter.language = languageTag(language!)!
  for (const shape of SHAPES) if (flags[shape] !== undefined) filter[shape] = knownValue(shape, flags[shape])
  if (errs !== undefined || allErr) filter.errs = errs === undefined ? 'all' : systemOf(errs)
  if (right !== undefined) filter.right = systemOf(right)
  if (gold && run !== undefined) Object.assign(filter, { gold: ofOneRun(gold), run: runOf(run) })
  if (runsDiffer !== undefined) {
    const [, first, second] = /^(\d+) *, *(\d+)$/.exec(runsDiffer) ?? []
    if (!first) throw new InputError('--runs-differ takes the numbers of two runs, such as 1,2.')
    filter.runsDiffer = [runOf(Number(first)), runOf(Number(second))]
  }
  if (restsOnGold(filter) && !workspace.dataset(dataset).hasGold) {
    throw new InputError('That filter needs gold labels, and the data set has none.')
  }
  return Object.values(filter).some(Boolean) ? filter : undefined
}

/** A run alone has no reviews, so it is the machine's result that is meant. */
function ofOneRun(gold: GoldFilter): GoldFilter {
  const filter = GOLD_FILTERS.find((known) => known === `machine-${gold.replace('machine-', '')}`)
  if (!filter) throw new InputError(`--gold ${gold} cannot be used with --run. Use --right or --errs with its number.`)
  return filter
}

function knownValue(shape: Shape, given: string): string {
  const values = [...valuesOf(shape), NO_FORM]
  const value = values.find((known) => known.toLowerCase() === given.toLowerCase())
  if (value) return value
  const choices = shape === 'form' ? 'a mood and a figure, such as AAA-1' : `one of: ${values.join(', ')}`
  throw new InputError(`"${given}" is no ${shape}. Give ${choices}.`)
}
