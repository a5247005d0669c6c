/**
 * A table gives each key a list of fields. It is searched as it is stored, so loading it builds nothing.
 * The lines are sorted, and each holds a few keys that have the same first three letters: `sof|a n5 =1x|t j9|`.
 */
export type Table = readonly string[]

const HEAD_LENGTH = 3
const LINE_LENGTH = 400

const headOf = (key: string) => key.slice(0, HEAD_LENGTH).padEnd(HEAD_LENGTH)

export function lookUp(table: Table, key: string): string[] {
  if (key.includes(' ') || key.includes('|')) return []
  const head = headOf(key)
  const label = `|${key.slice(HEAD_LENGTH)} `
  // The key can only be in the last line that starts at or before it. No field starts with "~" or anything later.
  const bound = `${head}${label}~`
  let low = 0
  for (let high = table.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (table[middle]! < bound) low = middle
    else high = middle - 1
  }
  const line = table[low]
  if (!line?.startsWith(head)) return []
  const start = line.indexOf(label)
  return start < 0 ? [] : line.slice(start + label.length, line.indexOf('|', start + 1)).split(' ')
}

export function toTable(entries: ReadonlyMap<string, Iterable<string>>): Table {
  const lines: string[] = []
  for (const key of [...entries.keys()].sort()) {
    const last = lines.at(-1)
    if (!last?.startsWith(headOf(key)) || last.length > LINE_LENGTH) lines.push(`${headOf(key)}|`)
    lines[lines.length - 1] += `${key.slice(HEAD_LENGTH)} ${[...entries.get(key)!].join(' ')}|`
  }
  return lines
}
