/** Writes the table that gives each traditional Chinese character its simplified form, from OpenCC's. */
import { writeFileSync } from 'node:fs'
import { Converter } from 'opencc-js/t2cn'

const NOTICE = 'Made from OpenCC (github.com/BYVoid/OpenCC), keeping single characters only. Apache License 2.0.'
const FIRST_HAN = 0x3400
const LAST_HAN = 0x3ffff

/** Taiwan and Hong Kong each have a few forms of their own. */
const converters = (['t', 'tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }))

/** Some forms take two steps, and folding a word twice must change nothing. */
function simplest(character: string, seen = [character]): string {
  const next = converters.map((convert) => convert(character)).find((form) => !seen.includes(form))
  return next ? simplest(next, [...seen, next]) : character
}

let [traditional, simplified] = ['', '']
for (let code = FIRST_HAN; code <= LAST_HAN; code++) {
  const character = String.fromCodePoint(code)
  // The tokenizer has already replaced the compatibility forms.
  if (!/\p{sc=Han}/u.test(character) || character.normalize('NFKC') !== character) continue
  const form = simplest(character)
  if (form === character) continue
  traditional += character
  simplified += form
}

const output = new URL('../src/core/languages/word-forms/traditional.json', import.meta.url)
writeFileSync(output, `${JSON.stringify({ notice: NOTICE, traditional, simplified }, null, 2)}\n`)
