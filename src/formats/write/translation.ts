import type { Argument } from '../../core/argument/argument.ts'
import type { Conventions } from '../../core/argument/conventions.ts'
import { readArgument } from '../../core/reading/read-argument.ts'
import { compareTranslation } from '../../core/translation/compare-translation.ts'
import { TRANSLATIONS, type TranslationCheck } from '../../core/translation/difference.ts'
import { number } from '../../core/wording.ts'

/** The columns of an item that has a source. It has no `argument` before the first run. */
export function translationColumns(
  source: string,
  argument: Argument | null,
  conventions: Conventions,
  check?: TranslationCheck,
) {
  const comparison = check ?? (argument && compareTranslation(readArgument(source), argument, conventions))
  return {
    translation: comparison?.translation ?? null,
    translation_changes: comparison?.changes.map(({ kind, sentences, text }) => ({ kind, sentences, text })) ?? [],
    translation_doubts: comparison?.doubts.map(({ text }) => text) ?? [],
    given_source: source,
  }
}

/** Counts the outcomes of the rows as they are written. */
export class TranslationTally {
  readonly #counts = new Map<unknown, number>()

  count<Row extends { translation?: unknown }>(row: Row): Row {
    if (row.translation) this.#counts.set(row.translation, (this.#counts.get(row.translation) ?? 0) + 1)
    return row
  }

  get notes(): string[] {
    const counts = TRANSLATIONS.map((outcome) => `${number(this.#counts.get(outcome) ?? 0)} ${outcome}`)
    return this.#counts.size > 0 ? [`Translations: ${counts.join(', ')}.`] : []
  }
}
