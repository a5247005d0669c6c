type Cell = string | number | null | undefined
export type Row = Record<string, Cell>

/** Prints rows as a Markdown table, with the first row's columns. */
export function printTable(rows: Row[]): void {
  const columns = Object.keys(rows[0] ?? {})
  const show = (cell: Cell) => (typeof cell === 'number' ? cell.toFixed(cell > 0 && cell < 1 ? 2 : 1) : (cell ?? ''))
  const lines = [columns, ...rows.map((row) => columns.map((column) => show(row[column])))]
  const widths = columns.map((_, at) => Math.max(...lines.map((cells) => cells[at]!.length)))
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )
  for (const cells of lines) console.log(`| ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`)
}
