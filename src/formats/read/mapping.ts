/** Settles a table's mapping, with what the user should be told about it. */
import { VERDICTS } from '../../core/argument/conventions.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { isOwnFile } from '../own-columns.ts'
import { keyOf, splitName } from './column-names.ts'
import { checkUnambiguous, findColumn, findMapping, mappedColumns } from './columns.ts'
import { labelParser } from './labels.ts'
import { cellOf, quote, textOf, type Table } from './table.ts'

export function settleMapping(
  table: Table,
  chosen: Partial<ColumnMapping>,
): { mapping: ColumnMapping; notes: string[] } {
  const mapping = findMapping(table.columns, chosen)
  const [columns, argumentColumns] = [table.columns, table.argumentColumns ?? []].map((names) =>
    names.filter((name) => name !== mapping.source),
  ) as [string[], string[]]
  const notes = [...table.notes]
  const namedByUser = Object.values(chosen).flat()
  checkUnambiguous(
    columns,
    mappedColumns(mapping).filter((name) => !namedByUser.includes(name)),
  )
  if (isOwnFile(columns)) return { mapping, notes }

  if (!chosen.text && mapping.text.length === 0 && argumentColumns.length > 0) {
    mapping.text = argumentColumns.filter((name) => name !== mapping.conclusion)
    notes.push(`The argument is taken from ${mapping.text.map(quote).join(', ')}.`)
  } else if (mapping.text.length > 0 && !chosen.text) {
    const rival = rivalOf(mapping, columns)
    if (rival) notes.push(`Using ${mapping.text[0]} for the text, and not ${rival}.`)
  }
  for (const role of ['validity', 'plausibility'] as const) {
    const doubt = chosen[role] === undefined && mapping[role] !== null && doubtAbout(table, mapping, role)
    if (!doubt) continue
    notes.push(`${quote(mapping[role])} ${doubt}, so it is kept as a column of your own (--${role}-field).`)
    mapping[role] = null
  }
  return { mapping, notes }
}

/** Another column that may hold the same text, perhaps in another language. */
function rivalOf({ text: [first], conclusion }: ColumnMapping, columns: readonly string[]): string | null {
  const others = columns.filter((name) => name !== first)
  const translation = others.find((other) => splitName(other).name === splitName(first!).name)
  return (
    translation ?? (conclusion ? null : findColumn(others, 'syllogism', 'argument', 'text', 'translated_syllogism'))
  )
}

/** `label` is as often a topic or a mood, and `answer` the letter of a choice. */
function doubtAbout(table: Table, mapping: ColumnMapping, role: 'validity' | 'plausibility'): string | false {
  const column = mapping[role]!
  const name = keyOf(splitName(column).name)
  if (name === 'validity') return hasOurVerdicts(table) && 'seems to hold Celarent’s own verdicts'
  const mayHoldOthers = ['label', 'gold'].includes(name)
  if (!mayHoldOthers && !['labels', 'target', 'answer', 'belief', 'believability', 'believable'].includes(name))
    return false
  const parse = labelParser(table, column, role, mapping.labels)
  const labels = table.records.map((record) => parse(cellOf(record, column)))
  if (!labels.some((label) => typeof label === 'boolean')) return 'holds no label that is known'
  return !mayHoldOthers && labels.includes(null) && 'holds more than labels'
}

/** Somebody cut one of our files down to a few columns. */
function hasOurVerdicts({ columns, records }: Table): boolean {
  const column = findColumn(columns, 'verdict')
  const verdicts = new Set(records.map((record) => textOf(cellOf(record, column))))
  const isOurs = [...verdicts].every((verdict) => ['', ...VERDICTS].includes(verdict))
  return isOurs && VERDICTS.some((verdict) => verdict !== 'invalid' && verdicts.has(verdict))
}
