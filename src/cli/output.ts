/** Where results go, and in which format. */
import { statSync } from 'node:fs'
import { extname } from 'node:path'
import { InputError } from '../core/errors.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { plainName } from '../contracts/encryption.ts'
import { EXPORT_FORMAT_INFO, ITEM_FORMATS, type ExportFormat, type ItemFormat } from '../contracts/files.ts'
import type { WriteSummary } from '../formats/write-dataset.ts'
import { conventionsOf, type ConventionFlags } from './flags.ts'
import { count } from '../core/wording.ts'
import { warn } from './terminal.ts'

export interface OutputFlags<Format = ItemFormat> {
  format?: Format
  output?: string
}

export function outputOf<Format extends ExportFormat>(
  { format: given, output }: OutputFlags<Format>,
  input: string,
): { format: Format | ItemFormat; path?: string } {
  const path = output === '-' ? undefined : output
  if (path === '') throw new InputError('-o needs the name of a file.')
  if (path !== undefined && isSameFile(path, input)) {
    throw new InputError(`${path} is the input. Choose another name for the output.`)
  }
  const extension = extname(plainName(path ?? ''))
    .slice(1)
    .toLowerCase()
  const format = given ?? ITEM_FORMATS.find((known) => EXPORT_FORMAT_INFO[known].extension === extension) ?? 'jsonl'
  if (format === 'xlsx' && path === undefined && process.stdout.isTTY) {
    throw new InputError('A workbook cannot be shown in a terminal. Name a file with -o.')
  }
  return { format, path }
}

/** By inode, which sees through links, letter case and `< FILE`. */
function isSameFile(output: string, input: string): boolean {
  const [a, b] = [output, input === '-' ? '/dev/stdin' : input].map(identityOf)
  return a !== null && a === b
}

function identityOf(path: string): string | null {
  try {
    const stats = statSync(path, { bigint: true })
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : null
  } catch {
    return null
  }
}

export function conventionsFor(format: ExportFormat, flags: ConventionFlags, usual?: Conventions): Conventions {
  if (format !== 'semeval' || flags.standard) return conventionsOf(flags, usual)
  warn('Using --standard semeval, the default for a SemEval submission.')
  return conventionsOf({ ...flags, standard: 'semeval' }, usual)
}

/** What share of the items must ask about their terms before it looks like a property of the data set. */
const MANY = { share: 0.05, items: 3 }

export function suggestStandard({ items, askingOfTerms }: WriteSummary, { standard }: Conventions): void {
  if (standard === 'semeval' || askingOfTerms < Math.max(MANY.items, MANY.share * items)) return
  warn(
    `${count(askingOfTerms, 'item')} are unread because two wordings may be one term. ` +
      'If each item is meant to hold one syllogism of three terms, use --standard semeval.',
  )
}
