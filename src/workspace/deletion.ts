import { overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetOf } from './datasets.ts'
import { heedVotes, refreshUnder } from './fixed-items.ts'

/** Removes a data set and all that came from it, and leaves none of its text in the file or the log. */
export function deleteDataset(db: Connection, dataset: number): void {
  db.write(() => {
    datasetOf(db, dataset)
    for (const source of abandonedSources(db)) db.run('DELETE FROM sources WHERE key = ?', source)
    const fixes = overlayOf(db).list
    db.run('DELETE FROM datasets WHERE key = ?', dataset)
    const left = new Set(overlayOf(db).list.map(({ key }) => key))
    refreshUnder(
      db,
      fixes.flatMap(({ key, fix }) => (left.has(key) ? [] : fix)),
    )
    heedVotes(db)
    // The window's place may hold a search for the data set's words.
    db.run('DELETE FROM places')
  })
  try {
    // `secure_delete` has zeroed the rows, but not the copies that pages keep of rows that once moved.
    db.patiently(() => db.sqlite.exec('VACUUM'))
    db.emptyLog()
  } catch (cause) {
    const message = `The data set was deleted, but traces of its text may remain in ${db.path} until another is deleted.`
    throw new Error(`${message} The disk is full, or another program is using the file.`, { cause })
  }
}

/** Imports whose process died before they were complete. */
export function abandonedSources(db: Connection): number[] {
  const staged = db.all<{ key: number; process: number }>('SELECT key, process FROM sources WHERE dataset IS NULL')
  return staged.filter(({ process }) => !isRunning(process)).map(({ key }) => key)
}

/** Removes an incomplete import in short writes. */
export async function discardSource(db: Connection, source: number): Promise<void> {
  await db.writeBatch(() => db.run('UPDATE sources SET process = 0 WHERE key = ?', source))
  while (await db.writeBatch(() => db.run('DELETE FROM search_blocks WHERE source = ? LIMIT 20', source)));
  while (await db.writeBatch(() => db.run('DELETE FROM revised_items WHERE source = ? LIMIT 5000', source)));
  while (await db.writeBatch(() => db.run('DELETE FROM items WHERE source = ? LIMIT 1000', source)));
  await db.writeBatch(() => db.run('DELETE FROM sources WHERE key = ?', source))
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
