import { createHash } from 'node:crypto'
import type { Argument } from '../core/argument/argument.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { readArgument } from '../core/reading/read-argument.ts'
import { compareTranslation } from '../core/translation/compare-translation.ts'
import type { TranslationCheck } from '../core/translation/difference.ts'
import type { Connection } from './connection.ts'
import { rulesStamp } from './rules-stamp.ts'

/**
 * Keeps the outcome of the check for the queue's filter. `reading` gives the JSON of the one that counts, and `known` is
 * its check, if the caller has it.
 */
export function refreshTranslation(
  db: Connection,
  item: number,
  reading: () => string | null,
  conventions: Conventions,
  known?: TranslationCheck,
): void {
  const { source, stored } = db.get<{ source: string | null; stored: string | null }>(
    'SELECT source_text AS source, translation_inputs AS stored FROM items JOIN states ON item = key WHERE key = ?',
    item,
  )!
  const json = source && reading()
  // Accepting 100,000 items changes no reading, and must not wait for their sources to be read again.
  const inputs = json
    ? createHash('sha1')
        .update(JSON.stringify([source, json, conventions, rulesStamp()]))
        .digest('base64')
    : null
  if (inputs === stored) return
  const comparison = json
    ? (known ?? compareTranslation(readArgument(source!), JSON.parse(json) as Argument, conventions))
    : null
  db.run(
    'UPDATE states SET translation = ?, translation_inputs = ? WHERE item = ?',
    comparison?.translation,
    inputs,
    item,
  )
}
