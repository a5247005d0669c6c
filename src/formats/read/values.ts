/** Labels as people type them. Each parser returns `undefined` for an empty cell and `null` for one it cannot read. */

/** Excel writes TRUE and FALSE in its own language. */
const TRUE = 'true t yes y 1 1.0 valid plausible wahr vrai verdadero verdadeiro vero waar истина'.split(' ')
const FALSE = 'false f no n 0 0.0 invalid implausible falsch faux falso onwaar ложь'.split(' ')
const EMPTY = ['', '-', 'na', 'n/a', 'nan', 'null', 'none']

const plain = (value: unknown) =>
  String(value ?? '')
    .normalize('NFKC')
    .trim()
    .toLowerCase()

export function parseLabel(value: unknown): boolean | undefined | null {
  if (typeof value === 'boolean') return value
  if (typeof value === 'object' && value !== null) return null
  const word = plain(value).replace(/\.$/, '')
  if (TRUE.includes(word)) return true
  if (FALSE.includes(word) || word === 'not valid') return false
  return EMPTY.includes(word) ? undefined : null
}

/** Reads `[0, 2]`, `0,2`, `0; 2`, `0 2` and `0`. */
export function parsePremiseNumbers(value: unknown): number[] | undefined | null {
  const text = plain(typeof value === 'object' && value !== null ? JSON.stringify(value) : value)
  if (EMPTY.includes(text)) return undefined
  const parts = text.split(/[\s,;|[\](){}"']+/).filter(Boolean)
  return parts.every((part) => /^\d{1,6}(?:\.0)?$/.test(part)) ? parts.map(Number) : null
}
