import { InputError } from '../../core/errors.ts'
import { languageTag } from '../../core/reading/language-tag.ts'

/** A file's own labels may be anything, but a language that the user names must not be ignored in silence. */
export function checkedLanguage(label: string | undefined): string | undefined {
  if (label === undefined || languageTag(label) !== null) return label
  throw new InputError(`"${label}" is not a language. Give a tag such as en, fr or zh-CN.`)
}
