import { isOwnColumn, OWN_COLUMNS } from '../own-columns.ts'
import type { Row } from './row.ts'

export type Cell = string | number | boolean | null

/** Gathers rows as cells, since a table's header depends on every row. */
export class Sheet {
  readonly #positions = new Map<string, number>()
  readonly #rows: Cell[][] = []

  /** With `keepsTypes`, each row lists the user's cells that are not text, so that an import can restore them. */
  readonly #keepsTypes: boolean

  constructor(keepsTypes: boolean) {
    this.#keepsTypes = keepsTypes
  }

  add(row: Row): void {
    const cells: Cell[] = []
    const typed: string[] = []
    for (const name in row) {
      const value = row[name]
      cells[this.#positionOf(name)] = value && typeof value === 'object' ? JSON.stringify(value) : (value as Cell)
      if (typeof value !== 'string' && (name === 'id' || !isOwnColumn(name))) typed.push(name)
    }
    if (this.#keepsTypes && typed.length > 0) cells[this.#positionOf('json_columns')] = JSON.stringify(typed)
    this.#rows.push(cells)
  }

  /** The header, then each row. */
  *rows(): Generator<Cell[]> {
    const own = OWN_COLUMNS.filter((name) => this.#positions.has(name) || this.#rows.length === 0)
    const columns = [...own, ...[...this.#positions.keys()].filter((name) => !isOwnColumn(name))]
    yield columns
    const order = columns.map((name) => this.#positions.get(name)!)
    for (const cells of this.#rows) yield order.map((position) => cells[position] ?? null)
  }

  #positionOf(name: string): number {
    return this.#positions.get(name) ?? this.#positions.set(name, this.#positions.size).size - 1
  }
}
