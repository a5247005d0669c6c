/** Reads the cells of each row, and reports the bad rows together. */
import { InputError } from '../../core/errors.ts'
import type { Gold, Item } from '../../core/argument/item.ts'
import { LABEL_ROLES, type ColumnMapping } from '../../contracts/files.ts'
import { number } from '../../core/wording.ts'
import { labelIn, labelParser } from './labels.ts'
import { cellOf, isBlank, quote, type Table, type TableRecord } from './table.ts'
import { parsePremiseNumbers } from './values.ts'

const FAULTS_SHOWN = 10

/** Calls `read` on each record with its id. An `InputError` from it marks the row as bad. */
export function readRows<T>(
  table: Table,
  { idColumn, idsMayRepeat }: { idColumn: string | null; idsMayRepeat?: boolean },
  read: (record: TableRecord, id: Item['id']) => T,
): T[] {
  const results: T[] = []
  const faults: string[] = []
  const firstWithId = new Map<string, number>()
  for (const [index, record] of table.records.entries()) {
    try {
      const id = idIn(record, idColumn) ?? index + 1
      const first = firstWithId.get(String(id))
      if (first !== undefined) throw new InputError(`the id ${quote(id)} is already that of ${table.placeOf(first)}.`)
      if (!idsMayRepeat) firstWithId.set(String(id), index)
      results.push(read(record, id))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (faults.length === FAULTS_SHOWN) {
        throw new InputError(`more than ${FAULTS_SHOWN} rows cannot be read. The first are:\n  ${faults.join('\n  ')}`)
      }
      faults.push(`${table.placeOf(index)}: ${error.message}`)
    }
  }
  if (faults.length > 1) throw new InputError(`${number(faults.length)} rows cannot be read:\n  ${faults.join('\n  ')}`)
  if (faults.length > 0) throw new InputError(faults[0])
  return results
}

function idIn(record: TableRecord, column: string | null): Item['id'] | null {
  const id = cellOf(record, column)
  if (isBlank(id)) return null
  if (typeof id === 'string' || (typeof id === 'number' && Number.isFinite(id))) return id
  throw new InputError(`the id ${quote(id)} is neither text nor a number.`)
}

function premiseNumbersIn(record: TableRecord, column: string | null): number[] | undefined {
  if (column === null) return undefined
  const numbers = parsePremiseNumbers(cellOf(record, column))
  if (numbers !== null) return numbers
  throw new InputError(
    `${quote(column)} is ${quote(cellOf(record, column))}. Write sentence numbers from 0, such as [0, 2].`,
  )
}

/** Returns the function that reads a record's gold labels. */
export function goldReader(table: Table, mapping: ColumnMapping): (record: TableRecord) => Gold {
  const labelled = LABEL_ROLES.flatMap((role) => {
    const column = mapping[role]
    return column === null ? [] : [{ role, column, parse: labelParser(table, column, role, mapping.labels) }]
  })
  return (record) => {
    const gold: Gold = {}
    for (const { role, column, parse } of labelled) {
      const label = labelIn(record, column, role, parse)
      if (label !== undefined) gold[role] = label
    }
    const relevantPremises = premiseNumbersIn(record, mapping.relevantPremises)
    if (relevantPremises !== undefined) gold.relevantPremises = relevantPremises
    return gold
  }
}
