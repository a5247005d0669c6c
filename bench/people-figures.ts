/** The rows for arguments as people write them. They are judged by the default standard. */
import { DEFAULT_CONVENTIONS } from '../src/core/argument/conventions.ts'
import type { ReaderOptions } from '../src/pipeline/item-reader.ts'
import { loadCarroll, loadCompoundSet, loadFolio, loadPeopleSet } from './data.ts'
import { hasWrongLabel } from './labels.ts'
import { byLanguage, isMissed, isUnread, isWrong, judgeAll, percent, type Result } from './results.ts'

/** Each row's name and results. The first row has the whole set. */
type Rows = [name: string, results: Result[]][]
type Way = Omit<ReaderOptions, 'conventions'>

export const PEOPLE_SETS = {
  async carroll(way, folder, limit) {
    const results = await judgeAll(loadCarroll(folder).slice(0, limit), { ...way, conventions: DEFAULT_CONVENTIONS })
    return [
      ['carroll', results],
      ['carroll, needing no word knowledge', results.filter(({ item }) => !item.needsWordKnowledge)],
      ['carroll, needing word knowledge', results.filter(({ item }) => item.needsWordKnowledge)],
    ]
  },
  async folio(way, folder, limit) {
    const conventions = { ...DEFAULT_CONVENTIONS, existentialImport: false }
    const results = await judgeAll(loadFolio(folder).slice(0, limit), { ...way, conventions })
    return [
      ['folio, no existential import', results],
      ['folio, without listed wrong labels', results.filter(({ item }) => !hasWrongLabel('folio', item))],
    ]
  },
  async people(way, _folder, limit) {
    const items = loadPeopleSet().slice(0, limit)
    const results = await judgeAll(items, { ...way, conventions: DEFAULT_CONVENTIONS })
    return [['people', results], ...[...byLanguage(results)].map(([tag, some]): Rows[0] => [`people ${tag}`, some])]
  },
  async compound(way, _folder, limit) {
    return [
      ['compound', await judgeAll(loadCompoundSet().slice(0, limit), { ...way, conventions: DEFAULT_CONVENTIONS })],
    ]
  },
} satisfies Record<string, (way: Way, folder: string, limit?: number) => Promise<Rows>>

export function peopleFigures(results: Result[]) {
  const right = results.filter((result) => !isMissed(result))
  const wrong = results.filter(isWrong)
  const risks = wrong.filter(({ judgement }) => !judgement.validity).map(({ judgement }) => judgement.risk)
  return {
    items: String(results.length),
    'right %': percent(right, results),
    right: String(right.length),
    wrong: String(wrong.length),
    unread: String(results.filter(isUnread).length),
    'wrongly called invalid': String(risks.length),
    'their least risk': risks.length > 0 ? Math.min(...risks) : null,
  }
}
