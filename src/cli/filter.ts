import { languageTag } from '../core/reading/language-tag.ts'
import type { Filter } from '../contracts/queue.ts'
import { checkedLanguage } from '../formats/read/language.ts'

export type FilterFlags = Pick<Filter, 'status' | 'verdict' | 'language' | 'search'>

/** `undefined` if no flag narrows the items. */
export function filterOf({ status, verdict, language, search }: FilterFlags): Partial<Filter> | undefined {
  if (!status && !verdict && !language && !search) return undefined
  return { status, verdict, language: checkedLanguage(language) && languageTag(language!)!, search }
}
