/**
 * Search scans folded text, which is kept in large blocks so that the scan runs at the speed of memory. An FTS5 index
 * of trigrams would miss words of one or two characters, and one of words would miss parts of words.
 */
import type { Item } from '../core/argument/item.ts'
import type { Connection } from './connection.ts'
import { inDataset } from './datasets.ts'

/** Blocks on disk hold its output, so a change here needs a migration. The marks of Indic scripts are kept. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replaceAll('ς', 'σ')
    .replace(/\s{2,}|[^\S ]/g, ' ')
}

export const searchLineOf = ({ id, text }: Pick<Item, 'id' | 'text'>): Buffer =>
  Buffer.from(`${fold(`${id} ${text}`)}\n`)

export function storeSearchBlock(db: Connection, source: number, keys: number[], lines: Buffer[]): void {
  let end = 0
  const ends = lines.map((line) => (end += line.length))
  const values = [source, JSON.stringify(keys), JSON.stringify(ends), Buffer.concat(lines)]
  db.run('INSERT INTO search_blocks (source, items, ends, lines) VALUES (?, ?, ?, ?)', values)
}

/** Call it when these items have other ids. */
export function renewSearchBlocks(db: Connection, dataset: number, items: ReadonlySet<number>): void {
  if (items.size === 0) return
  type Block = { key: number; source: number; keys: string }
  for (const block of db.all<Block>(
    `SELECT key, source, items AS keys FROM search_blocks WHERE ${inDataset(db, dataset)}`,
  )) {
    const keys = JSON.parse(block.keys) as number[]
    if (!keys.some((key) => items.has(key))) continue
    const sql = 'SELECT items.id, text FROM json_each(?) AS place JOIN items ON items.key = value ORDER BY place.key'
    const rows = db.all<{ id: string; text: string }>(sql, block.keys)
    const lines = rows.map(({ id, text }) => searchLineOf({ id: JSON.parse(id) as Item['id'], text }))
    db.run('DELETE FROM search_blocks WHERE key = ?', block.key)
    storeSearchBlock(db, block.source, keys, lines)
  }
}

/** The words of a query, with a quoted phrase as one. */
export function phrasesOf(query: string): string[] {
  return [...query.matchAll(/["“„«]([^"“”»]+)["“”»]|[^\s"“”]+/g)].map(([word, phrase]) => phrase ?? word)
}

/** The items whose id or text holds every phrase, retired ones too. */
export function findItems(db: Connection, dataset: number, phrases: readonly string[]): Set<number> {
  const needles = [...new Set(phrases.map(fold))].map((phrase) => Buffer.from(phrase))
  const [longest = Buffer.alloc(0), ...others] = needles.sort((a, b) => b.length - a.length)
  const found = new Set<number>()
  const blocks = db.all<{ items: string; ends: string; lines: Buffer }>(
    `SELECT items, ends, lines FROM search_blocks WHERE ${inDataset(db, dataset)}`,
  )
  for (const { lines, ...block } of blocks) {
    let at = lines.indexOf(longest)
    if (at < 0) continue
    const [keys, ends] = [JSON.parse(block.items) as number[], JSON.parse(block.ends) as number[]]
    const next = others.map((needle) => lines.indexOf(needle))
    for (let line = 0; at >= 0 && at < lines.length; at = lines.indexOf(longest, ends[line])) {
      while (ends[line]! <= at) line++
      const start = ends[line - 1] ?? 0
      const hasOthers = others.every((needle, index) => {
        if (next[index]! >= 0 && next[index]! < start) next[index] = lines.indexOf(needle, start)
        return next[index]! >= 0 && next[index]! < ends[line]!
      })
      if (hasOthers) found.add(keys[line]!)
    }
  }
  return found
}
