/** Four bytes for each text tell which data sets a file may belong to, so that the others are never read. */
import type { Connection } from './connection.ts'

const isSpace = (code: number) => code <= 32 || code === 0xa0 || (code >= 0x2000 && code <= 0x3000) || code === 0xfeff

/** Texts that differ only in their spaces have the same one. */
function fingerprintOf(text: string): number {
  const normal = text.normalize()
  let hash = 0
  for (let at = 0; at < normal.length; at++) {
    const code = normal.charCodeAt(at)
    if (!isSpace(code)) hash = Math.imul(hash ^ code, 16_777_619)
  }
  // Small enough for V8 to keep it in a set without boxing.
  return hash >> 1
}

export const fingerprintsOf = (texts: readonly string[]): number[] => texts.map(fingerprintOf)

export function storeFingerprints(db: Connection, source: number, fingerprints: readonly number[]): void {
  db.run('INSERT OR IGNORE INTO fingerprints VALUES (?, ?)', source, JSON.stringify(fingerprints))
}

/** Format 1 stored none. */
export async function completeFingerprints(db: Connection): Promise<void> {
  const lacking = 'SELECT key FROM sources WHERE dataset NOTNULL AND key NOT IN (SELECT source FROM fingerprints)'
  for (const source of db.read(() => db.column<number>(`${lacking} AND NOT is_attic`))) {
    const found = fingerprintsOf(db.read(() => db.column<string>('SELECT text FROM items WHERE source = ?', source)))
    await db.writeBatch(() => db.value(`${lacking} AND key = ?`, source) && storeFingerprints(db, source, found))
  }
}

/** No fewer than the data set's items that have one of these texts. */
export function mayShare(db: Connection, dataset: number, fingerprints: ReadonlySet<number>): number {
  const lists = db.column<string | null>(
    'SELECT hashes FROM sources LEFT JOIN fingerprints ON source = key WHERE dataset = ? AND NOT is_attic',
    dataset,
  )
  if (lists.includes(null)) return Infinity
  return lists.flatMap((list) => JSON.parse(list!) as number[]).filter((hash) => fingerprints.has(hash)).length
}
