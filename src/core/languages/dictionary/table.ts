/**
 * A table gives each key a list of fields. It is searched as it is stored, so loading it builds nothing.
 * Keys with the same first three letters share a line, and the lines are sorted: `sof|a n5 =1x|t j9|`.
 */
export type Table = readonly string[]

const HEAD_LENGTH = 3

const headOf = (key: string) => key.slice(0, HEAD_LENGTH).padEnd(HEAD_LENGTH)

export function lookUp(table: Table, key: string): string[] {
  if (/[ |]/.test(key)) return []
  const head = headOf(key)
  let low = 0
  for (let high = table.length - 1; low < high;) {
    const middle = (low + high) >> 1
    if (table[middle]! < head) low = middle + 1
    else high = middle
  }
  const line = table[low]
  if (!line?.startsWith(head)) return []
  const label = `|${key.slice(HEAD_LENGTH)} `
  const start = line.indexOf(label)
  return start < 0 ? [] : line.slice(start + label.length, line.indexOf('|', start + 1)).split(' ')
}

export function toTable(entries: ReadonlyMap<string, Iterable<string>>): Table {
  const lines = new Map<string, string>()
  for (const key of [...entries.keys()].sort()) {
    const head = headOf(key)
    lines.set(head, `${lines.get(head) ?? `${head}|`}${key.slice(HEAD_LENGTH)} ${[...entries.get(key)!].join(' ')}|`)
  }
  return [...lines.values()].sort()
}
