/** Gold labels, in the words that data sets use for them. */
import { InputError } from '../../core/errors.ts'
import type { LabelChoice, LabelRole, LabelValue } from '../../contracts/files.ts'
import { cellOf, quote, type Table, type TableRecord } from './table.ts'
import { labelWord, parseLabel, wordList } from './values.ts'

const VALUES_SHOWN = 12

const words = (meaning: boolean | undefined, list: string) => wordList(list).map((word) => [word, meaning] as const)

/** An argument is valid only if its conclusion follows, so "neutral" is invalid. It is neither plausible nor implausible. */
const WORDS: Record<LabelRole, Map<string, boolean | undefined>> = {
  validity: new Map([
    ...words(true, 'entailment, entails, entailed, follows, proved, correct, gültig, valide, válido, válida, valido'),
    ...words(true, 'geldig, верно, 有效, বৈধ, halali'),
    ...words(false, 'contradiction, contradicts, neutral, unknown, uncertain, undetermined, indeterminate, disproved'),
    ...words(
      false,
      'not entailment, non entailment, not entailed, does not follow, nvc, no valid conclusion, incorrect',
    ),
    ...words(false, 'ungültig, invalide, non valide, inválido, inválida, invalido, non valido, ongeldig, неверно'),
    ...words(false, '无效, 無效, অবৈধ, batili'),
  ]),
  plausibility: new Map([
    ...words(true, 'believable, credible'),
    ...words(false, 'unbelievable, not believable, not plausible'),
    ...words(undefined, 'neutral, unknown, uncertain, abstract, symbolic, nonsense'),
  ]),
}

/** Gives `undefined` for no label, and `null` for a value with no known meaning. */
export type LabelParser = (cell: unknown) => boolean | undefined | null

/** The user's choices come first. Beside a 2, the numbers 0 and 1 name classes, and 0 is as often "entailment". */
export function labelParser(
  table: Table,
  column: string,
  role: LabelRole,
  choices: readonly LabelChoice[],
): LabelParser {
  const own = choices.filter((choice) => choice.role === role)
  const chosen = new Map(own.map(({ value, meaning }) => [labelWord(value), meaning ?? undefined]))
  const hasClasses = table.records.some((record) => /^2(?:\.0)?$/.test(String(cellOf(record, column))))
  return (cell) => {
    if (typeof cell === 'boolean' && chosen.size === 0) return cell
    const word = labelWord(cell)
    const known = [chosen, WORDS[role]].find((meanings) => meanings.has(word))
    return known ? known.get(word) : hasClasses && /^\d/.test(word) ? null : parseLabel(cell)
  }
}

export function labelIn(record: TableRecord, column: string, role: LabelRole, parse: LabelParser): boolean | undefined {
  const cell = cellOf(record, column)
  const label = parse(cell)
  if (label !== null) return label
  const meanings = role === 'validity' ? 'valid, invalid' : 'plausible, implausible'
  throw new InputError(
    `${quote(column)} is ${quote(cell)}. Say if that means ${meanings} or none (--label VALUE=MEANING).`,
  )
}

/** The column's first few values, and before them any that have no meaning yet. */
export function labelValues(table: Table, column: string, role: LabelRole, parse: LabelParser): LabelValue[] {
  const values = new Map<string, LabelValue>()
  for (const record of table.records) {
    const cell = cellOf(record, column)
    const value = labelWord(cell)
    if (value === '' || values.has(value)) continue
    const label = parse(cell)
    values.set(value, { role, value, meaning: label ?? null, isKnown: label !== null })
  }
  const shown = [...values.values()].sort((a, b) => Number(a.isKnown) - Number(b.isKnown)).slice(0, VALUES_SHOWN)
  return shown.sort((a, b) => a.value.localeCompare(b.value, 'en'))
}
