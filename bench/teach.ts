/** How fast a language is taught: `npm run teach [LANGUAGE…]`. Naming a language also lists each correction. */
import { readFileSync } from 'node:fs'
import { printTable, type Row } from './table.ts'
import { annotate, type TeachItem } from './teach-annotator.ts'

const LANGUAGES = ['ja', 'id', 'tr', 'pl', 'ar']
const MARKS = [5, 10, 15, 20, 25, 30, 40, 60]

const named = process.argv.slice(2)
const rows = (named.length > 0 ? named : LANGUAGES).map((language): Row => {
  const lines = readFileSync(new URL(`teach-set/${language}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
  const items = lines.map((line) => JSON.parse(line) as TeachItem)
  const curve: { right: number; wrong: number }[] = []
  for (const { action, validities } of annotate(items)) {
    const share = (isRight: boolean) =>
      (100 * items.filter(({ validity }, at) => validities[at] === (validity === isRight)).length) / items.length
    curve.push({ right: share(true), wrong: share(false) })
    if (named.length > 0) console.log(curve.length, share(true), share(false), action)
    if (curve.length === MARKS.at(-1)) break
  }
  const after = (mark: number) => curve[Math.min(mark, curve.length) - 1]!
  return {
    Language: language,
    ...Object.fromEntries(MARKS.map((mark) => [`After ${mark}`, after(mark).right])),
    '90% after': String(curve.findIndex(({ right }) => right >= 90) + 1 || 'more'),
    'Wrong at 30': after(30).wrong,
    'Most wrong': Math.max(...curve.map(({ wrong }) => wrong)),
  }
})
printTable(rows)
