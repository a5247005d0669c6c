/** Where a data set's items and verdicts came from, for its manifest. */
import type { Connection } from './connection.ts'
import { inDataset } from './datasets.ts'
import { isUndone } from './journal.ts'
import { readerBit } from './states.ts'

export interface Provenance {
  /** The files that gave it items or changed them, oldest first. A packet has no hash. */
  inputs: { file: string; sha256: string | null; imported_at: string }[]
  /** What produced the model's readings in the working run: its hash, with the prompt's version and the seed. */
  modelSources: string[]
  verdicts: Record<string, number>
}

export function provenanceOf(db: Connection, dataset: number): Provenance {
  const scope = inDataset(db, dataset)
  const verdicts = db.all<{ name: string; items: number }>(
    `SELECT CASE validity WHEN 1 THEN 'valid' WHEN 0 THEN 'invalid' ELSE 'none' END AS name, count(*) AS items
     FROM states WHERE ${scope} GROUP BY 1`,
  )
  return {
    inputs: db.all(
      `SELECT name AS file, sha256, imported_at FROM sources WHERE dataset = ? AND NOT is_attic
         AND NOT EXISTS (SELECT 1 FROM steps WHERE revision = sources.key AND ${isUndone('steps.key')}) ORDER BY key`,
      dataset,
    ),
    modelSources: db.column(
      `SELECT DISTINCT node.value ->> 'source' FROM states
         JOIN verdicts ON verdicts.item = states.item AND verdicts.run = machine_run AND verdicts.readers & ?
         JOIN readings ON readings.item = states.item AND readings.run = machine_run, json_tree(argument) AS node
       WHERE ${scope} AND iif(node.type = 'object', node.value ->> 'by', NULL) = 'model' ORDER BY 1`,
      readerBit('model'),
    ),
    verdicts: {
      valid: 0,
      invalid: 0,
      none: 0,
      ...Object.fromEntries(verdicts.map(({ name, items }) => [name, items])),
    },
  }
}
