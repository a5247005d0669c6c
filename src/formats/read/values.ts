/** Labels as people type them. Each parser returns `undefined` for an empty cell and `null` for one it cannot read. */

const plain = (value: unknown) =>
  (typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? ''))
    .normalize('NFKC')
    .trim()
    .toLowerCase()

export const wordList = (list: string): string[] => plain(list).split(', ')

/** Excel writes TRUE and FALSE in its own language, and people write yes and no in theirs. */
const TRUE = wordList(
  'true, t, yes, y, 1, valid, plausible, wahr, vrai, verdadero, verdadeiro, vero, waar, истина, ' +
    'ja, oui, sí, sì, si, sim, да, 是, 是的, 对, 對, 正确, 真, হ্যাঁ, সত্য, అవును, నిజం, ndiyo, ndio, kweli',
)
const FALSE = wordList(
  'false, f, no, n, 0, invalid, not valid, implausible, falsch, faux, falso, onwaar, ложь, ' +
    'nein, nee, non, não, nao, нет, 否, 不是, 不, 错, 錯, 错误, 假, না, মিথ্যা, కాదు, లేదు, hapana, la, si kweli',
)
const EMPTY = ['', '-', 'na', 'n/a', '#n/a', 'nan', 'null', 'none']

/** One spelling for `Not_Entailment` and `["not entailment"]`, or for 1 and 1.00. */
export function labelWord(value: unknown): string {
  return plain(Array.isArray(value) && value.length < 2 ? value[0] : value)
    .replace(/^\[(?:["']([^"',]*)["'])?\]$/, '$1')
    .replace(/(?<=.)[.。]$|(?<=^\d+)[.,]0+$/, '')
    .replace(/(?<=\p{L})[\s_-]+(?=\p{L})/gu, ' ')
}

export function parseLabel(value: unknown): boolean | undefined | null {
  if (typeof value === 'boolean') return value
  if (value === null || value === undefined || value === '') return undefined
  const word = labelWord(value)
  return TRUE.includes(word) ? true : FALSE.includes(word) ? false : EMPTY.includes(word) ? undefined : null
}

/** Reads `[0, 2]`, `0,2`, `0; 2`, `0 2` and `0`. */
export function parsePremiseNumbers(value: unknown): number[] | undefined | null {
  const text = plain(value)
  if (EMPTY.includes(text)) return undefined
  const parts = text.split(/[\s,;|[\](){}"']+/).filter(Boolean)
  return parts.every((part) => /^\d{1,6}(?:\.0)?$/.test(part)) ? parts.map(Number) : null
}
