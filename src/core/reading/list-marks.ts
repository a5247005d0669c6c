/** The numbers, letters and bullets before the lines of a list. */

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x']
const NUMERAL = String.raw`\d{1,3}|[IVX]{1,4}|[ivx]{1,4}`
const SPACE = String.raw`[\s\p{Cf}]*`
const MARKS = [
  String.raw`[-–—*•·>]\s+`,
  String.raw`[(（\[](?:${NUMERAL}|[a-zA-Z]|[PC]\d{1,3})[)）\]][.:]?`,
  String.raw`(?:${NUMERAL}|[PC]\d{0,3})(?:[.):]\s+|[、．）：]|[.)](?=\p{Lu}\p{Ll}|\p{Lo}))`,
  String.raw`[a-zA-Z]\)\s+|[a-h]\.\s+(?=\p{Lu})`,
  String.raw`[①-⑳⑴-⒇Ⅰ-Ⅻ][.．、]?`,
]

/** Matches at the start of any text. Its group is the mark, if there is one. */
export const LIST_MARK = new RegExp(`^${SPACE}(${MARKS.join('|')})?${SPACE}`, 'u')
export const ONLY_A_LIST_MARK = new RegExp(String.raw`(?:^|[:：])\s*\(?(?:${NUMERAL}|[PC]\d{1,3}|[a-h])$`)

const IN_LINE = new RegExp(
  String.raw`(?<=^|[\s:：;；,，。])(?:[(（](${NUMERAL}|[a-h])[)）]|(${NUMERAL})[.)、](?=\s|\p{L})|([a-h])\)(?=\s))|([①-⑳Ⅰ-Ⅻ])`,
  'gu',
)
const MAY_HAVE_LIST = /[2bI②Ⅱ]|ii/

function placeOf(mark: string): number {
  if (/\d/.test(mark)) return Number(mark)
  if (mark >= 'Ⅰ') return mark.charCodeAt(0) - (mark >= '①' ? '①' : 'Ⅰ').charCodeAt(0) + 1
  return ROMAN.indexOf(mark.toLowerCase()) + 1 || mark.charCodeAt(0) - 96
}

/** Where the items of a list start that runs on in one line: "1. All… 2. All… 3. So…". A lone number is no list. */
export function inlineListMarks(text: string): number[] {
  if (!MAY_HAVE_LIST.test(text)) return []
  const runs: number[][] = []
  for (const { index, 1: a, 2: b, 3: c, 4: d } of text.matchAll(IN_LINE)) {
    const place = placeOf((a ?? b ?? c ?? d)!)
    // "…is greater than 1. All primes…" ends a sentence, and starts no list.
    if (place === 1 && /(?:^|[\n:：.。]|<br ?\/?>)\s*$/.test(text.slice(Math.max(0, index - 8), index)))
      runs.push([index])
    else if (runs.at(-1)?.length === place - 1) runs.at(-1)!.push(index)
  }
  return runs.filter((run) => run.length > 1).flat()
}
