// Writes the English dictionary's table from WordNet. The same WordNet always gives the same file.
import { readFileSync, writeFileSync } from 'node:fs'
import { MARK, packWeight, packWord, WORD_CLASSES } from '../../src/core/languages/dictionary/fields.ts'
import { toTable } from '../../src/core/languages/dictionary/table.ts'
import { irregularFacts } from './irregular.ts'
import { nounFacts } from './nouns.ts'
import { linkFacts, synonymFacts } from './relations.ts'
import { findSpellings } from './spellings.ts'
import { isName, TOPIC, weightOf, WordNet, type Fact, type Sense } from './wordnet.ts'

const wordNet = new WordNet()
const spellings = findSpellings(wordNet)
const respell = (word: string) => word.replace(/[^_]+/g, (part) => spellings.get(part) ?? part)

/** Latin names of species and families, and names of two words, would take much room and are seldom looked up. */
function isLeftOut(word: string, sense: Sense): boolean {
  const { synset, isCapitalised } = sense
  if (!isCapitalised) return false
  if (word.includes('_')) return isName(sense) || synset.topic !== TOPIC.person
  return [TOPIC.animal, TOPIC.plant].includes(synset.topic) && wordNet.isUnder(synset, 'taxon')
}

/** Files every sense under the usual spelling of its word. */
function gatherSenses(): void {
  const listed = [...wordNet.senses].sort(([a], [b]) => Number(respell(a) !== a) - Number(respell(b) !== b))
  wordNet.senses.clear()
  for (const [word, senses] of listed) {
    const known = wordNet.sensesOf(respell(word))
    const added = senses.filter((sense) => !known.some((each) => each.synset === sense.synset))
    wordNet.senses.set(respell(word), [...known, ...added])
  }
  for (const [word, senses] of wordNet.senses) {
    if (senses.every((sense) => isLeftOut(word, sense))) wordNet.senses.delete(word)
  }
}

function* classFacts(): Generator<Fact> {
  for (const word of wordNet.senses.keys()) {
    if (word.includes('_')) continue
    for (const wordClass of WORD_CLASSES) {
      const senses = wordNet.sensesOf(word, wordClass)
      if (senses.length) yield [word, MARK[wordClass] + packWeight(weightOf(senses.filter((each) => !isName(each))))]
    }
  }
}

gatherSenses()
const entries = new Map<string, Set<string>>()
for (const [key, field] of [
  ...classFacts(),
  ...irregularFacts(wordNet),
  ...nounFacts(wordNet),
  ...synonymFacts(wordNet),
  ...linkFacts(wordNet, respell),
]) {
  entries.set(key, (entries.get(key) ?? new Set<string>()).add(field))
}
for (const [variant, usual] of spellings) entries.set(variant, new Set([MARK.spellingOf + packWord(variant, usual)]))

// The licence asks for its notice on every copy, so it travels inside the table, into any bundle.
const notice = readFileSync(new URL('../../NOTICE.md', import.meta.url), 'utf8').split(/```\w*\n/)[1]
const output = new URL('../../src/core/languages/dictionary/tables/words.json', import.meta.url)
writeFileSync(output, `${JSON.stringify({ notice, lines: toTable(entries) }, null, 1)}\n`)
